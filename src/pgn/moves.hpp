#pragma once

#include <cstddef>
#include <span>

#include <tl/expected.hpp>

#include "game/skip.hpp"
#include "pgn/record.hpp"

namespace takeback::pgn {

/// Finds the move of each ply, and gives the position after the last. The piece letters may be those of any one
/// language; a game that is legal in two of them, with different moves, is refused.
tl::expected<chess::Position, game::Skip> find_moves(const chess::Position& start, std::span<const WrittenMove> written,
                                                     std::span<game::Ply> plies);

}  // namespace takeback::pgn
