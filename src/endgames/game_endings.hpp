#pragma once

#include <cstddef>
#include <vector>

#include "endgames/entry.hpp"
#include "endgames/family.hpp"
#include "endgames/goal.hpp"

// What an analysed game says of its players' endgames.
namespace takeback::endgames {

/// Goes up with every change to what `endings_of` answers, so that stored endings are derived again.
inline constexpr int version = 1;

/// Where no move threw the result away at a stroke, one that put it in doubt must have lost this many points.
inline constexpr double least_slip = 5;

/// A family that a player entered winning or level.
struct Trial {
  bool operator==(const Trial&) const = default;

  chess::Color player = chess::Color::white;
  Family family = Family::pawn;
  std::size_t index = 0;  ///< Of the player's first move in it.
  Standing standing = Standing::level;
  bool held = false;
};

/// A move that changed the result.
struct Spoiler {
  bool operator==(const Spoiler&) const = default;

  chess::Color player = chess::Color::white;
  Family family = Family::pawn;  ///< Of the position before it.
  std::size_t index = 0;
  Goal goal = Goal::win;  ///< What was there before it.
};

struct GameEndings {
  bool operator==(const GameEndings&) const = default;

  std::vector<Trial> trials;
  /// At most one for each ending that was not held. There is none where the clock or a resignation decided.
  std::vector<Spoiler> spoilers;
};

/// Of both sides. An unfinished game has none.
GameEndings endings_of(const chess::History& history, const facts::GameFacts& facts, game::Result result);

}  // namespace takeback::endgames
