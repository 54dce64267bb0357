#pragma once

#include <optional>
#include <vector>

#include "chess/board.hpp"
#include "chess/position.hpp"

// How men stand to each other, as a player would say it. None is true of an empty square.
namespace takeback::prose {

/// The target is an enemy's man or an empty square.
bool is_attacking(const chess::Board& board, chess::Square from, chess::Square target);
/// The target is an own man other than the king, or an empty square.
bool is_guarding(const chess::Board& board, chess::Square from, chess::Square target);

/// Nothing for a king, or if the only guard stands behind an attacker.
std::optional<bool> has_guard(const chess::Board& board, chess::Square square);
/// It is attacked and unguarded, or attacked by a cheaper man.
bool is_hanging(const chess::Board& board, chess::Square square);

/// A slider, the enemy that it attacks, and the one behind that.
struct Lineup {
  chess::Square slider;
  chess::Square front;
  chess::Square behind;
};

/// To the king, or to a dearer rook or queen that would be lost.
std::vector<Lineup> pins_on(const chess::Board& board);
std::vector<Lineup> skewers_on(const chess::Board& board);

bool is_passed_pawn(const chess::Board& board, chess::Square square);
bool is_isolated_pawn(const chess::Board& board, chess::Square square);
bool is_doubled_pawn(const chess::Board& board, chess::Square square);

/// Whether the side keeps a right to castle, on either wing.
bool has_castling_right(const chess::Position& position, chess::Color side);

}  // namespace takeback::prose
