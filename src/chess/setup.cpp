#include "chess/setup.hpp"

#include <algorithm>

namespace takeback::chess {
namespace {

constexpr int standard_king_file = 4;
constexpr Bitboard corner_files = Bitboard::file(0) | Bitboard::file(board_size - 1);

/// Every piece beyond the starting set was once a pawn.
bool has_too_much_material(const Board& board, Color color) {
  const auto beyond = [&](Role role, int at_start) { return std::max(board.men(color, role).count() - at_start, 0); };
  const int promoted =
      beyond(Role::knight, 2) + beyond(Role::bishop, 2) + beyond(Role::rook, 2) + beyond(Role::queen, 1);
  return board.men(color, Role::pawn).count() + promoted > board_size;
}

Bitboard attackers_of_king(const Board& board, Color color) {
  return board.attackers(board.men(color, Role::king).first(), opposite(color));
}

}  // namespace

std::optional<SetupError> find_defect(const Setup& setup) {
  const Board& board = setup.board;
  for (const Color color : colors) {
    if (board.men(color, Role::king).count() != 1) {
      return SetupError::wrong_king_count;
    }
    if ((board.men(Role::pawn) & Bitboard::home_rank(color)).any()) {
      return SetupError::pawn_on_back_rank;
    }
    if (has_too_much_material(board, color)) {
      return SetupError::too_much_material;
    }
  }
  if (attackers_of_king(board, opposite(setup.turn)).any()) {
    return SetupError::opponent_in_check;
  }
  if (attackers_of_king(board, setup.turn).count() > 2) {
    return SetupError::impossible_check;
  }
  return std::nullopt;
}

Bitboard usable_castling_rooks(const Setup& setup, Variant variant) {
  Bitboard usable;
  for (const Color color : colors) {
    Bitboard king = setup.board.men(color, Role::king) & Bitboard::home_rank(color);
    Bitboard rooks = setup.castling_rooks & setup.board.men(color, Role::rook) & Bitboard::home_rank(color);
    if (variant == Variant::standard) {
      king &= Bitboard::file(standard_king_file);
      rooks &= corner_files;
    }
    if (king.empty() || rooks.empty()) {
      continue;
    }
    // One rook at most on each side of the king.
    if (rooks.first() < king.first()) {
      usable = usable.with(rooks.first());
    }
    if (rooks.last() > king.first()) {
      usable = usable.with(rooks.last());
    }
  }
  return usable;
}

bool needs_chess960(const Setup& setup) {
  return usable_castling_rooks(setup, Variant::chess960) != usable_castling_rooks(setup, Variant::standard);
}

}  // namespace takeback::chess
