#pragma once

#include <cstddef>

#include "chess/history.hpp"

// What a move does to the material, read from the board alone. Amounts are in pawns.
namespace takeback::review {

/// Whether move `index` is a plain recapture, or takes something that was there for the taking.
bool is_obvious_capture(const chess::History& history, std::size_t index);

/// What move `index` offers, net: material that the opponent can now win by exchange, whether it moved there or was
/// left there. A trade, a promotion, or a piece that was lost anyway is 0.
int sacrificed_material(const chess::History& history, std::size_t index);

}  // namespace takeback::review
