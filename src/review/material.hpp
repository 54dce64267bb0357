#pragma once

#include <cstddef>
#include <span>

#include "chess/history.hpp"

// What a move does to the material, read from the board alone. Amounts are in pawns.
namespace takeback::review {

/// Whether move `index` is a plain recapture, takes something that was there for the taking, or trades off a piece
/// that is attacked.
bool is_obvious_capture(const chess::History& history, std::size_t index);

/// Whether the move takes a threatened piece to its only safe square.
bool is_only_retreat(const chess::Position& position, chess::Move move);

/// What move `index` offers, net: material that the opponent can now win by exchange, whether it moved there or was
/// left there. A trade, a promotion, or a piece that was lost anyway is 0.
int sacrificed_material(const chess::History& history, std::size_t index);

/// Whether, in a line from the position after the move, the reply takes and the mover soon has it all back.
bool is_soon_regained(const chess::Position& position, chess::Move move, std::span<const chess::Move> replies);

}  // namespace takeback::review
