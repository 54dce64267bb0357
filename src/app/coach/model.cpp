#include "app/coach/model.hpp"

#include <chrono>

namespace takeback::app {

std::optional<llm::Endpoint> model_endpoint(const Settings& settings) {
  if (settings.llm_url.empty()) {
    return std::nullopt;
  }
  return llm::Endpoint{.url = settings.llm_url,
                       .model = settings.llm_model,
                       .key = settings.llm_key,
                       .time_limit = std::chrono::seconds(settings.llm_timeout_seconds)};
}

ModelTrial try_model(const Settings& settings, const std::stop_token& stop) {
  const auto endpoint = model_endpoint(settings);
  if (!endpoint) {
    return {.finding = {"model.off"}};
  }
  const auto start = std::chrono::steady_clock::now();
  llm::Client client(*endpoint, stop);
  ModelTrial trial;
  try {
    trial.models = client.models();
  } catch (const llm::Failure& failure) {
    // Some servers keep no list, or show it only to other keys.
    if (failure.trouble() != llm::Trouble::rejected && failure.trouble() != llm::Trouble::refused_key) {
      return {.finding = failure.message()};
    }
  }
  try {
    client.complete({.turns = {{llm::Speaker::user, "Reply with the one word: ready"}}, .max_tokens = 100});
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    trial.works = true;
    trial.finding = {"model.works", {{"model", client.model()}, {"seconds", taken.count()}}};
  } catch (const llm::Failure& failure) {
    trial.finding = failure.message();
  }
  return trial;
}

}  // namespace takeback::app
