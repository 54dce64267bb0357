#pragma once

#include <cstddef>

#include "analysis/game_search.hpp"

namespace takeback::analysis {

struct SecondLinePlan {
  Limit screen;  ///< A glance, which clears most moves.
  Limit proof;   ///< For those whose alternatives all look clearly worse.
};

/// Whether the label of this move could depend on a second line: it is the best one, and no obvious one.
bool could_be_great(const GameSearch& search, std::size_t ply);

/// Adds the best other move if the one played may be the only good one.
/// It leaves a wrong value for the position in the engine's hash, so it belongs after all other searches.
void add_second_line(GameSearch& search, std::size_t ply, const SecondLinePlan& plan);

}  // namespace takeback::analysis
