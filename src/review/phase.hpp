#pragma once

#include <cstdint>

#include "base/enum_names.hpp"
#include "chess/board.hpp"

// Lichess's division of a game.
namespace takeback::review {

enum class Phase : std::uint8_t { opening, middlegame, endgame };

constexpr auto enum_names(Phase /*tag*/) { return base::names("opening", "middlegame", "endgame"); }

/// Each phase has begun with this many knights, bishops, rooks and queens on the board.
inline constexpr int endgame_pieces = 6;
inline constexpr int middlegame_pieces = 10;
/// The opening is also over when a side has fewer men than this on its home rank, or mixedness is above its limit.
inline constexpr int opening_home_rank_men = 4;
inline constexpr int opening_mixedness = 150;

/// How far the two armies have advanced and mingled.
int mixedness(const chess::Board& board);

/// The phase of a game that has come to `board` from `so_far`. Phases never go back.
Phase phase_of(const chess::Board& board, Phase so_far = Phase::opening);

}  // namespace takeback::review
