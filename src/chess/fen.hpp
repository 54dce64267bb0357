#pragma once

#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "chess/position.hpp"

namespace takeback::chess {

/// Fields after the side to move may be missing. Castling rights may be KQkq, or the rooks' file letters.
tl::expected<Setup, SetupError> parse_setup(std::string_view fen);

tl::expected<Position, SetupError> parse_fen(std::string_view fen, Variant variant = Variant::standard);

/// Castling rights are KQkq; a Chess960 rook that is not the outermost is named by its file.
std::string to_fen(const Position& position);

}  // namespace takeback::chess
