#pragma once

#include <span>
#include <vector>

#include "app/coach/move_mentions.hpp"
#include "chess/history.hpp"

namespace takeback::app {

struct NamedMoves {
  /// Each a legal move of the player, or a sequence that begins with one.
  std::vector<std::vector<chess::Move>> lines;
  bool has_illegal = false;  ///< Something was plainly meant as a move, and is none.
  bool has_more = false;     ///< There were more than are worth the wait for the engine.
};

/// A move of the opponent is taken as the reply to the move named before it, or else to `best`.
NamedMoves named_moves(std::span<const MoveMention> mentions, const chess::History& history, chess::Move best);

}  // namespace takeback::app
