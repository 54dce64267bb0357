#include "prose/check.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "prose/reader.hpp"
#include "prose/sentences.hpp"

namespace takeback::prose {
namespace {

/// Reads the sentences of one text, each in the light of those that passed before it.
class TextChecker {
public:
  explicit TextChecker(const Sheet& sheet) : knowledge_(sheet) {}

  void add(const Sentence& item) {
    for (Sentence& sentence : split_sentences(item.text, knowledge_.aliases())) {
      sentence.facts.insert(sentence.facts.end(), item.facts.begin(), item.facts.end());
      verdicts_.push_back(judge(std::move(sentence)));
      if (!verdicts_.back().passed()) {
        scene_.is_broken = true;
        scene_.gave_reason = false;
      }
    }
  }

  std::vector<Verdict> take_verdicts() { return std::move(verdicts_); }

private:
  Verdict judge(Sentence sentence) {
    const Sheet& sheet = knowledge_.sheet();
    Verdict verdict{.sentence = {.text = std::move(sentence.text)}};
    std::optional<chess::Position> position;
    bool cites_unknown = false;
    for (const std::string& id : sentence.facts) {
      const auto fact =
          std::ranges::find_if(sheet.facts, [&](const Fact& one) { return base::equal_ignoring_case(one.id, id); });
      cites_unknown = cites_unknown || fact == sheet.facts.end();
      if (fact != sheet.facts.end() && std::ranges::count(verdict.sentence.facts, fact->id) == 0) {
        verdict.sentence.facts.push_back(fact->id);
        position = position ? position : fact->position;
      }
    }
    if (sheet.must_cite && (cites_unknown || sentence.facts.empty())) {
      verdict.fault = {FaultKind::uncited, "It must cite the id of the fact that it tells, and no other id."};
      return verdict;
    }
    const std::vector<Token> tokens = tokenize(verdict.sentence.text, knowledge_.aliases());
    const auto reading = read_sentence(knowledge_, tokens, scene_at(position ? position : sheet.position));
    if (!reading) {
      verdict.fault = reading.error();
      return verdict;
    }
    verdict.informs = reading->informs;
    scene_ = reading->scene;
    scene_.gave_reason = reading->last.can_be_reason;
    return verdict;
  }

  /// A new board ends all that was in mind about the last.
  Scene scene_at(const std::optional<chess::Position>& position) {
    const Node* const base = position ? knowledge_.moves().find(*position) : nullptr;
    if (std::exchange(base_, base) != base) {
      scene_ = {
          .fact = scene_.fact, .topic = scene_.topic, .is_broken = !verdicts_.empty() && !verdicts_.back().passed()};
    }
    scene_.base = base;
    scene_.hold = Hold::far;
    return scene_;
  }

  Knowledge knowledge_;
  const Node* base_ = nullptr;
  Scene scene_;
  std::vector<Verdict> verdicts_;
};

bool passed_and_informs(const Verdict& verdict) { return verdict.passed() && verdict.informs; }

}  // namespace

std::vector<Verdict> check(const Sheet& sheet, std::span<const Sentence> sentences) {
  TextChecker checker(sheet);
  for (const Sentence& sentence : sentences) {
    checker.add(sentence);
  }
  return checker.take_verdicts();
}

std::vector<Verdict> check(const Sheet& sheet, std::string_view text) {
  const Sentence whole{.text = std::string(text)};
  return check(sheet, std::span(&whole, 1));
}

bool all_pass(std::span<const Verdict> verdicts) {
  return std::ranges::all_of(verdicts, &Verdict::passed) && std::ranges::any_of(verdicts, passed_and_informs);
}

std::string passed_text(std::span<const Verdict> verdicts) {
  std::string text;
  for (const Verdict& verdict : verdicts) {
    if (verdict.passed()) {
      text += (text.empty() ? "" : " ") + verdict.sentence.text;
    }
  }
  return std::ranges::any_of(verdicts, passed_and_informs) ? text : "";
}

std::string corrections(std::span<const Verdict> verdicts) {
  std::string text;
  for (const Verdict& verdict : verdicts) {
    if (verdict.fault) {
      text += "- " + verdict.sentence.text + " Problem: " + verdict.fault->reason + '\n';
    }
  }
  return text;
}

std::string_view writing_advice() {
  return "Write short, plain English sentences, each of which says one thing that a fact says. Keep close to the words "
         "of the facts. Copy moves, squares and numbers exactly, and keep every condition that a number has. Add no "
         "reason, plan, advice or opinion of your own, and no words such as \"maybe\" or \"probably\".";
}

}  // namespace takeback::prose
