#include "prose/language.hpp"

#include <vector>

#include "prose/phrases.hpp"

namespace takeback::prose {

std::span<const Predicate> predicates() {
  static const std::vector<Predicate> all = [] {
    std::vector<Predicate> found;
    for (const auto group : {placement_predicates(), tactical_predicates(), king_predicates(), material_predicates(),
                             result_predicates()}) {
      found.insert(found.end(), group.begin(), group.end());
    }
    return found;
  }();
  return all;
}

const Grammar& english() {
  static const Grammar grammar = [] {
    std::vector<Rule> rules;
    for (const Predicate& predicate : predicates()) {
      rules.push_back({.name = "", .pattern = predicate.pattern});
    }
    rules.insert(rules.end(), phrase_rules().begin(), phrase_rules().end());
    return Grammar(rules);
  }();
  return grammar;
}

}  // namespace takeback::prose
