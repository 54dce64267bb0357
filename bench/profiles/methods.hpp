#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "facts/searcher.hpp"
#include "game/game.hpp"

namespace takeback::bench {

struct Method {
  std::string name;
  std::function<facts::GameFacts(const game::Game&, facts::Searcher&)> analyze;
  /// A baseline does not change with the profiles, so its results are kept between runs.
  bool is_baseline = false;
};

/// A profile by its name, or the same limit at every position: "depth-11", "nodes-400000".
std::optional<Method> find_method(std::string_view name);

}  // namespace takeback::bench
