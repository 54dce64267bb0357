#include "prose/reading.hpp"

#include <algorithm>
#include <utility>

#include "prose/language.hpp"

namespace takeback::prose {

void Reading::name(const Actor& move) {
  const bool stays_bound = scene.move != nullptr && scene.hold == Hold::bound && move.at->descends_from(scene.move);
  scene.first = stays_bound && move.at == scene.move ? scene.first : move.first;
  scene.move = move.at;
  scene.hold = stays_bound ? Hold::bound : Hold::near;
}

Inquiry::Inquiry(const Knowledge& knowledge, Tokens tokens)
    : knowledge_(&knowledge), tokens_(tokens), parser_(english(), tokens) {}

Viewpoint Inquiry::view(const Scene& scene, const Actor* subject) const {
  return {&scene, knowledge_->sheet().player, subject};
}

bool Inquiry::is_boundary(std::size_t at) { return at == tokens_.size() || !parser_.parse("link", at).empty(); }

bool Inquiry::says_at_once(std::size_t from, std::size_t to) const {
  const Tokens words = between(from, to);
  const auto is_pair = [](const Token& one, const Token& next) {
    return (one.word == "at" && next.word == "once") ||
           (is_among(one.word, "right straight") && is_among(next.word, "away now"));
  };
  return has_word(words, "immediately spot") || std::ranges::adjacent_find(words, is_pair) != words.end();
}

bool Inquiry::says_here(std::size_t to) const {
  return says_at_once(0, to) || has_word(between(0, to), "now here currently already moment present point position");
}

void Inquiry::object(std::size_t from, std::size_t to, FaultKind kind, const std::string& detail) {
  const int weight = (kind == FaultKind::untrue ? 2 : 0) + (detail.empty() ? 0 : 1);
  if (objection_ && std::pair(to, weight) <= std::pair(objection_end_, objection_weight_)) {
    return;
  }
  const std::string verdict = kind == FaultKind::untrue ? "\" is not true." : "\" does not follow from the facts.";
  objection_ = Fault{kind, '"' + spell(between(from, to)) + verdict + (detail.empty() ? "" : " ") + detail};
  objection_end_ = to;
  objection_weight_ = weight;
}

}  // namespace takeback::prose
