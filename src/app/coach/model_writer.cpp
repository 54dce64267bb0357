#include "app/coach/model_writer.hpp"

#include <utility>

#include <fmt/format.h>

#include "llm/sentences.hpp"

namespace takeback::app {
namespace {

constexpr int tokens_a_sentence = 100;
/// The first draft is the model's likeliest. A later one must be able to differ.
constexpr double temperature_of_a_redraft = 0.7;

/// Every prompt begins with these turns, so a local server reads them once. Small models learn more from the example
/// than from the rules.
std::vector<llm::Turn> opening_turns() {
  return {
      {llm::Speaker::system,
       fmt::format("You are a chess coach. You only put the given facts into words: never judge chess yourself, and "
                   "add no move, number or reason of your own. {} Reply in JSON: {} If the facts do not answer, "
                   "give no sentences.",
                   prose::writing_advice(), llm::form_of_sentences)},
      {llm::Speaker::user,
       "Facts:\nF1: You scored 61% in 40 games.\nF2: Hung pieces: Costs you 9 points in every 100 games.\n"
       "F3: Your biggest leak is hung pieces.\n\nAnswer this question: \"Why do I lose?\" Write at most 3 sentences."},
      {llm::Speaker::assistant, R"({"sentences":[{"facts":["F3"],"text":"Your biggest leak is hung pieces."},)"
                                R"({"facts":["F2"],"text":"Hung pieces cost you 9 points in every 100 games."}]})"}};
}

std::string brief_of(const Assignment& assignment) {
  std::string brief = "Facts:\n";
  for (const prose::Fact& fact : assignment.sheet.facts) {
    brief += fmt::format("{}: {}{}{}\n", fact.id, fact.subject, fact.subject.empty() ? "" : ": ", fact.text);
  }
  return fmt::format("{}\n{} Write at most {} sentences.", brief, assignment.task, assignment.max_sentences);
}

}  // namespace

ModelWriter::ModelWriter(llm::Endpoint endpoint, Assignment assignment, const std::stop_token& stop)
    : client_(std::move(endpoint), stop), assignment_(std::move(assignment)) {
  std::vector<std::string> ids;
  ids.reserve(assignment_.sheet.facts.size());
  for (const prose::Fact& fact : assignment_.sheet.facts) {
    ids.push_back(fact.id);
  }
  prompt_.schema = llm::schema_of_sentences(ids, assignment_.max_sentences);
  prompt_.max_tokens = tokens_a_sentence * assignment_.max_sentences;
}

std::vector<prose::Verdict> ModelWriter::write() {
  prompt_.turns = opening_turns();
  prompt_.turns.push_back({llm::Speaker::user, brief_of(assignment_)});
  prompt_.temperature = drafts_ == 0 ? 0 : temperature_of_a_redraft;
  prompt_.seed = drafts_++;
  return ask();
}

std::vector<prose::Verdict> ModelWriter::correct() {
  prompt_.turns.push_back({llm::Speaker::assistant, latest_});
  prompt_.turns.push_back(
      {llm::Speaker::user,
       fmt::format("That failed the check:\n{}\nAnswer again. Say only what the facts say, in their words.",
                   prose::corrections(verdicts_))});
  return ask();
}

std::vector<prose::Verdict> ModelWriter::ask() {
  latest_ = client_.complete(prompt_);
  if (const auto cited = llm::read_sentences(latest_)) {
    std::vector<prose::Sentence> sentences;
    for (const llm::CitedSentence& sentence : *cited) {
      sentences.push_back({sentence.text, sentence.facts});
    }
    verdicts_ = prose::check(assignment_.sheet, sentences);
  } else {
    // Some servers do not hold a model to a schema.
    verdicts_ = prose::check(assignment_.sheet, latest_);
  }
  return verdicts_;
}

}  // namespace takeback::app
