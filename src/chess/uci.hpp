#pragma once

#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "chess/position.hpp"

namespace takeback::chess {

/// Castling is read as king-takes-rook, and in standard chess also as e1g1.
tl::expected<Move, MoveError> parse_uci(const Position& position, std::string_view text);

/// Castling is e1g1 in standard chess, and king-takes-rook in Chess960.
std::string to_uci(Move move, Variant variant);

}  // namespace takeback::chess
