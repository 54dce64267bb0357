#pragma once

#include <optional>
#include <vector>

#include "chess/hash.hpp"
#include "repertoire/habit.hpp"

// The opening tree is never built. Replaying the first moves of every game takes a few milliseconds, so any filter of
// games gets its tree without an index.
namespace takeback::repertoire {

/// A position, and what the games made of it.
struct TreeNode {
  /// The branch whose analysis speaks for the position: the most played of those that have one. Null without any.
  [[nodiscard]] const Habit* appraised_branch() const;

  std::vector<Visit> visits;  ///< The first of each game that reached it, by any move order.
  Results results;
  /// The player's repeated errors first, the costliest leading; then the most played.
  std::vector<Habit> branches;
};

/// Over the games in which the player had `side`.
TreeNode tree_at(PlayedOpenings games, chess::Color side, const chess::Position& position);

/// The position with that key, if a game reached it with the player to move.
std::optional<chess::Position> find_own_turn(PlayedOpenings games, chess::PositionKey key);

Results results_as(PlayedOpenings games, chess::Color side);

}  // namespace takeback::repertoire
