#pragma once

#include "chess/score.hpp"
#include "review/label.hpp"

// The part of each scheme that needs two evaluations and no board.
namespace takeback::review {

/// What the mover had with the best move, and has with the one played. Both are seen from before the move, so a move
/// that keeps up the fastest mate has the same score twice.
struct MoveScores {
  bool operator==(const MoveScores&) const = default;

  chess::RelativeScore best;
  chess::RelativeScore played;
};

/// Never book, forced, brilliant or great, which depend on the board.
Label grade(MoveScores scores, Scheme scheme);

/// The `standard` label without its mate table.
Label grade_by_loss(MoveScores scores);

/// Whether the mover had a forced mate, and now has none.
bool loses_mate(MoveScores scores);

/// Whether it was short enough for the player to be expected to see it.
bool misses_mate(MoveScores scores);

}  // namespace takeback::review
