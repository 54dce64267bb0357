#pragma once

#include <cstdint>

#include "base/enum_names.hpp"
#include "tactics/line.hpp"

namespace takeback::tactics {

/// How hard a solution is to find, from 0 to 100. The line must have a move, and end where a puzzle would.
int difficulty_of(const Line& solution);

/// The rating on Lichess of a puzzle of that difficulty.
int rating_of(int difficulty);

enum class Level : std::uint8_t { easy, medium, hard };

constexpr auto enum_names(Level /*tag*/) { return base::names("easy", "medium", "hard"); }

inline constexpr int least_medium_difficulty = 34;
inline constexpr int least_hard_difficulty = 67;

constexpr Level level_of(int difficulty) {
  if (difficulty >= least_hard_difficulty) {
    return Level::hard;
  }
  return difficulty >= least_medium_difficulty ? Level::medium : Level::easy;
}

}  // namespace takeback::tactics
