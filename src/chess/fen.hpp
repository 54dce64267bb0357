#pragma once

#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "chess/position.hpp"

namespace takeback::chess {

/// Fields after the side to move may be missing. Castling rights may be KQkq, or the rooks' file letters.
tl::expected<Setup, SetupError> parse_setup(std::string_view fen);

tl::expected<Position, SetupError> parse_fen(std::string_view fen, Variant variant = Variant::standard);

/// For a FEN that comes without the name of its variant. Odd castling rights are more often stale than meant, unless
/// they name files, or belong to an untouched start position.
bool suggests_chess960(const Setup& setup, std::string_view fen);

/// Castling rights are KQkq, and in Chess960 the rooks' file letters, so that a FEN copied alone keeps its variant.
std::string to_fen(const Position& position);

}  // namespace takeback::chess
