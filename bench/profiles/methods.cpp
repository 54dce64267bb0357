#include "methods.hpp"

#include "analysis/game_search.hpp"
#include "analysis/profile.hpp"
#include "base/strings.hpp"

namespace takeback::bench {
namespace {

// The first step of `reference`, which sets all its scores: at 400,000 nodes the two have the same losses.
Method uniform(std::string_view name, analysis::Limit limit) {
  const auto analyze = [limit](const game::Game& game, facts::Searcher& searcher) {
    const chess::History history = game.history();
    analysis::GameSearch search(history, searcher);
    search.search_everywhere(limit);
    search.carry_mates_forward();
    return search.facts();
  };
  return {.name = std::string(name), .analyze = analyze, .is_baseline = true};
}

}  // namespace

std::optional<Method> find_method(std::string_view name) {
  if (const auto profile = base::parse_enum<analysis::Profile>(name)) {
    const auto analyze = [profile = *profile](const game::Game& game, facts::Searcher& searcher) {
      return analysis::analyze(game, profile, searcher);
    };
    return Method{.name = std::string(name), .analyze = analyze};
  }
  const std::vector<std::string_view> parts = base::split(name, '-');
  const int amount = parts.size() == 2 ? base::parse_number<int>(parts[1]).value_or(0) : 0;
  if (amount > 0 && parts[0] == "depth") {
    return uniform(name, {.depth = amount});
  }
  if (amount > 0 && parts[0] == "nodes") {
    return uniform(name, {.nodes = amount});
  }
  return std::nullopt;
}

}  // namespace takeback::bench
