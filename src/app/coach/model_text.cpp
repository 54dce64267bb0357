#include "app/coach/model_text.hpp"

#include <utility>

#include "app/coach/model.hpp"
#include "os/log.hpp"

namespace takeback::app {
namespace {

ModelText with_notice(ModelOutcome outcome, std::string text = "") {
  return {outcome, std::move(text), base::Message{"model.outcome." + std::string(base::name_of(outcome))}};
}

ModelText what_survives(std::span<const prose::Verdict> verdicts) {
  std::string text = prose::passed_text(verdicts);
  const ModelOutcome outcome = text.empty() ? ModelOutcome::withheld : ModelOutcome::trimmed;
  return with_notice(outcome, std::move(text));
}

}  // namespace

ModelText with_model(const Settings& settings, std::string_view language,
                     const std::function<ModelText(const llm::Endpoint&)>& use) {
  const auto endpoint = model_endpoint(settings);
  if (!endpoint) {
    return {};
  }
  if (!prose::reads_language(language)) {
    return with_notice(ModelOutcome::other_language);
  }
  try {
    return use(*endpoint);
  } catch (const llm::Failure& failure) {
    os::log(os::LogLevel::info, failure.message());
    return {.outcome = ModelOutcome::unavailable, .notice = failure.message()};
  }
}

ModelText all_or_nothing(ModelWriter writer) {
  const std::vector<prose::Verdict> verdicts = writer.write();
  if (prose::all_pass(verdicts)) {
    return {ModelOutcome::passed, prose::passed_text(verdicts)};
  }
  return with_notice(verdicts.empty() ? ModelOutcome::no_answer : ModelOutcome::withheld);
}

ModelText corrected_or_trimmed(ModelWriter writer) {
  const std::vector<prose::Verdict> first = writer.write();
  if (first.empty()) {
    return with_notice(ModelOutcome::no_answer);
  }
  if (prose::all_pass(first)) {
    return {ModelOutcome::passed, prose::passed_text(first)};
  }
  try {
    const std::vector<prose::Verdict> second = writer.correct();
    return prose::all_pass(second) ? ModelText{ModelOutcome::corrected, prose::passed_text(second)}
                                   : what_survives(second);
  } catch (const llm::Failure&) {
    return what_survives(first);
  }
}

}  // namespace takeback::app
