#pragma once

#include "chess/board.hpp"

// How safe a man is at a glance, as a player would count it: pins and checks are ignored.
// Each function requires a man on the square.
namespace takeback::tactics {

/// The value in pawns, with the king dearer than any other man.
int worth(chess::Role role);
int worth_at(const chess::Board& board, chess::Square square);

/// Its own side's men that could take back, those that stand behind an attacker included.
chess::Bitboard guards_of(const chess::Board& board, chess::Square square);

inline bool is_guarded(const chess::Board& board, chess::Square square) { return guards_of(board, square).any(); }

/// It is attacked and unguarded, or attacked by a cheaper man.
bool is_en_prise(const chess::Board& board, chess::Square square);

constexpr bool is_slider(chess::Role role) {
  return role == chess::Role::bishop || role == chess::Role::rook || role == chess::Role::queen;
}

}  // namespace takeback::tactics
