#include "tactics/safety.hpp"

#include <algorithm>

namespace takeback::tactics {

using chess::Bitboard;
using chess::Board;
using chess::Color;
using chess::Role;
using chess::Square;

namespace {

Color owner_of(const Board& board, Square square) {
  return board.men(Color::white).contains(square) ? Color::white : Color::black;
}

}  // namespace

int worth(Role role) {
  constexpr int priceless = 100;
  return role == Role::king ? priceless : value_of(role);
}

int worth_at(const Board& board, Square square) { return worth(board.role_at(square).value_or(Role::pawn)); }

Bitboard guards_of(const Board& board, Square square) {
  const Color owner = owner_of(board, square);
  const Bitboard sliders = board.diagonal_sliders() | board.straight_sliders();
  return board.attackers(square, owner, board.occupied() & ~(board.attackers(square, opposite(owner)) & sliders));
}

bool is_en_prise(const Board& board, Square square) {
  const Bitboard attackers = board.attackers(square, opposite(owner_of(board, square)));
  const auto is_cheaper = [&](Square attacker) { return worth_at(board, attacker) < worth_at(board, square); };
  return attackers.any() && (!is_guarded(board, square) || std::ranges::any_of(attackers, is_cheaper));
}

}  // namespace takeback::tactics
