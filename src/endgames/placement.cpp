#include "endgames/placement.hpp"

#include <utility>

namespace takeback::endgames {
namespace {

using chess::Bitboard;
using chess::Color;
using chess::Role;
using chess::Square;

constexpr int bits_per_man = 10;

/// Never 0. The white king's is the greatest.
std::uint32_t code_of(const Man& man) {
  const int kind = (2 * static_cast<int>(man.piece.role)) + (man.piece.color == Color::white ? 1 : 0);
  return static_cast<std::uint32_t>((kind * chess::square_count) + (man.is_pawn() ? man.square.index() : 0));
}

/// Swaps each group of bits in `mask` with the group `width` above it.
constexpr std::uint64_t swap_groups(std::uint64_t bits, std::uint64_t mask, int width) {
  return ((bits >> width) & mask) | ((bits & mask) << width);
}

void add_arrival(std::vector<Conversion>& found, const Placement& next, Square to, Bitboard path) {
  for (std::size_t index = 0; index < next.size(); ++index) {
    if (next[index].square == to && next[index].is_pawn() && (to.rank() == 0 || to.rank() == chess::board_size - 1)) {
      for (const Role role : chess::promotion_roles) {
        found.push_back({next.promoted(index, role), path});
      }
      return;
    }
  }
  found.push_back({next, path});
}

void add_pushes(std::vector<Conversion>& found, const Placement& placement, std::size_t index) {
  const auto [piece, from] = placement[index];
  const Square step = from.ahead(piece.color);
  if (placement.occupied().contains(step)) {
    return;
  }
  add_arrival(found, placement.moved(index, step).sorted(), step, {});
  if (relative_rank(piece.color, from.rank()) != 1 || placement.occupied().contains(step.ahead(piece.color))) {
    return;
  }
  Conversion leap{placement.moved(index, step.ahead(piece.color)).sorted(), Bitboard(step)};
  for (std::size_t other = 0; other < placement.size(); ++other) {
    if (placement[other].piece == chess::Piece{opposite(piece.color), Role::pawn} &&
        pawn_attacks(piece.color, step).contains(placement[other].square)) {
      leap.after_en_passant = placement.moved(other, step).without(index);
    }
  }
  found.push_back(leap);
}

}  // namespace

Bitboard mirror_files(Bitboard squares) {
  const std::uint64_t pairs = swap_groups(squares.bits(), 0x5555555555555555ULL, 1);
  return Bitboard(swap_groups(swap_groups(pairs, 0x3333333333333333ULL, 2), 0x0f0f0f0f0f0f0f0fULL, 4));
}

Bitboard mirror_ranks(Bitboard squares) {
  const std::uint64_t pairs = swap_groups(squares.bits(), 0x00ff00ff00ff00ffULL, 8);
  return Bitboard(swap_groups(swap_groups(pairs, 0x0000ffff0000ffffULL, 16), 0x00000000ffffffffULL, 32));
}

Placement::Placement(const chess::Board& board, Color attacker) {
  for (const Square square : board.occupied() & ~board.men(opposite(attacker), Role::king)) {
    const chess::Piece piece = board.piece_at(square).value();
    men_.at(size_++) = {{piece.color == attacker ? Color::white : Color::black, piece.role},
                        {square.file(), relative_rank(attacker, square.rank())}};
  }
  *this = sorted();
}

Placement Placement::sorted() const {
  Placement next = *this;
  for (const auto& [first, second] : {std::pair(0U, 1U), std::pair(1U, 2U), std::pair(0U, 1U)}) {
    if (second < size_ && code_of(next.men_[first]) < code_of(next.men_[second])) {
      std::swap(next.men_[first], next.men_[second]);
    }
  }
  return next;
}

Placement Placement::without(std::size_t index) const {
  Placement next = *this;
  next.men_[index] = men_[--next.size_];
  return next.sorted();
}

Placement Placement::promoted(std::size_t index, Role role) const {
  Placement next = *this;
  next.men_[index].piece.role = role;
  return next.sorted();
}

std::uint32_t Placement::table_key() const {
  std::uint32_t key = 0;
  for (const Man& man : *this) {
    key = (key << bits_per_man) | code_of(man);
  }
  return key;
}

Bitboard Placement::legal_squares(Color turn) const {
  const Bitboard blockers = occupied();
  if (std::cmp_not_equal(blockers.count(), size_)) {
    return {};
  }
  const Square king = men_[0].square;
  Bitboard legal = ~blockers & ~king_attacks(king);
  for (const Man& man : *this) {
    if (man.piece.color != turn) {
      continue;
    }
    const Bitboard attacked = attacks(man.piece, man.square, blockers);
    if (turn == Color::white) {
      legal &= ~attacked;
    } else if (attacked.contains(king)) {
      legal &= between(man.square, king);
    }
  }
  return legal;
}

std::vector<Conversion> conversions_of(const Placement& placement, Color side) {
  std::vector<Conversion> found;
  for (std::size_t index = 0; index < placement.size(); ++index) {
    const Man& man = placement[index];
    if (man.piece.color != side) {
      continue;
    }
    const Bitboard attacked = attacks(man.piece, man.square, placement.occupied());
    for (std::size_t victim = 1; victim < placement.size(); ++victim) {
      if (const auto [piece, to] = placement[victim]; piece.color != side && attacked.contains(to)) {
        add_arrival(found, placement.moved(index, to).without(victim), to, between(man.square, to));
      }
    }
    if (man.is_pawn()) {
      add_pushes(found, placement, index);
    }
  }
  return found;
}

}  // namespace takeback::endgames
