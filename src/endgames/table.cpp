#include "endgames/table.hpp"

#include <algorithm>

namespace takeback::endgames {
namespace {

using chess::Bitboard;
using chess::Color;
using chess::Square;

constexpr int half_board = chess::board_size / 2;
constexpr int file_bits = 0b000111;
constexpr int rank_bits = 0b111000;

Bitboard king_steps(Bitboard squares) {
  const Bitboard sideways = squares.toward_a_file() | squares.toward_h_file();
  const Bitboard row = squares | sideways;
  return sideways | row.ahead(Color::white) | row.ahead(Color::black);
}

/// The black king's squares on which Black has a move, and may yet lose: no conversion holds. Checkmate is among them.
Bitboard squares_at_risk(const Placement& placement, const Table::Lookup& lookup) {
  const Bitboard legal = placement.legal_squares(Color::black);
  if (legal.empty()) {
    return {};
  }
  const Bitboard unchecked = placement.legal_squares(Color::white);
  Bitboard can_move = king_steps(unchecked);
  Bitboard holds;
  placement.for_each_quiet_move(Color::black, [&](const Placement& next, Bitboard path) {
    if ((legal & ~can_move).any()) {
      can_move |= next.legal_squares(Color::white) & ~path;
    }
  });
  for (const auto& [next, path, after_en_passant] : conversions_of(placement, Color::black)) {
    const Bitboard lost_in_passing = after_en_passant ? lookup(*after_en_passant).lost(*after_en_passant) : Bitboard();
    can_move |= next.legal_squares(Color::white) & ~path;
    holds |= lookup(next).safe(next) & ~path & ~lost_in_passing;
  }
  for (std::size_t index = 1; index < placement.size(); ++index) {
    if (const auto [piece, square] = placement[index]; piece.color == Color::white) {
      const Placement next = placement.without(index);
      can_move |= king_steps(next.legal_squares(Color::white) & Bitboard(square));
      holds |= king_steps(lookup(next).safe(next) & Bitboard(square));
    }
  }
  return legal & ~holds & (can_move | ~unchecked);
}

}  // namespace

Table::Table(const Placement& sample, const Lookup& lookup, Distances distances)
    : sample_(sample), is_mirrored_(std::ranges::none_of(sample, &Man::is_pawn)) {
  std::size_t size = is_mirrored_ ? half_board * half_board : chess::square_count;
  for (std::size_t index = 1; index < sample.size(); ++index) {
    size *= sample[index].is_pawn() ? 1 : chess::square_count;
  }
  safe_.resize(size);
  lost_.resize(size);
  distances_.resize(distances == Distances::keep ? size * chess::square_count : 0);

  std::vector<Bitboard> undecided(size);
  for (std::size_t index = 0; index < size; ++index) {
    const Placement placement = placement_at(index);
    safe_[index] = placement.legal_squares(Color::white);
    undecided[index] = squares_at_risk(placement, lookup);
  }
  for (int distance = 0;; ++distance) {
    const std::vector<Losses> found = find_losses(undecided);
    if (distance == 0) {
      win_by_conversion(lookup);
    } else if (found.empty()) {
      return;
    }
    for (const Losses& losses : found) {
      record(losses, distance);
    }
  }
}

/// The undecided positions in which no move leads to a safe one. They are undecided no longer.
std::vector<Table::Losses> Table::find_losses(std::vector<Bitboard>& undecided) const {
  std::vector<Losses> found;
  for (std::size_t index = 0; index < undecided.size(); ++index) {
    Bitboard kings = undecided[index] & ~king_steps(safe_[index]);
    if (kings.empty()) {
      continue;
    }
    placement_at(index).for_each_quiet_move(Color::black, [&](const Placement& next, Bitboard path) {
      if (kings.any()) {
        kings &= ~safe(next) | path;
      }
    });
    if (kings.any()) {
      undecided[index] ^= kings;
      found.push_back({index, kings});
    }
  }
  return found;
}

void Table::win_by_conversion(const Lookup& lookup) {
  for (std::size_t index = 0; index < safe_.size(); ++index) {
    if (safe_[index].empty()) {
      continue;
    }
    for (const auto& [next, path, after_en_passant] : conversions_of(placement_at(index), Color::white)) {
      const Bitboard saved_in_passing =
          after_en_passant ? lookup(*after_en_passant).safe(*after_en_passant) : Bitboard();
      safe_[index] &= ~lookup(next).lost(next) | path | saved_in_passing;
    }
  }
}

/// White wins wherever a move leads here. A quiet move can be played back, so those places are its destinations.
void Table::record(const Losses& losses, int distance) {
  lost_[losses.index] |= losses.kings;
  placement_at(losses.index).for_each_quiet_move(Color::white, [&](const Placement& before, Bitboard path) {
    const Slot slot = slot_of(before);
    safe_[slot.index] &= ~slot.mirrored(losses.kings & ~path);
  });
  for (const Square king : distances_.empty() ? Bitboard() : losses.kings) {
    distances_[(losses.index * chess::square_count) + king.index()] = static_cast<std::uint8_t>(distance);
  }
}

int Table::distance(const Placement& placement, Square king) const {
  const Slot slot = slot_of(placement);
  return distances_.at((slot.index * chess::square_count) + (king.index() ^ slot.flips));
}

Bitboard Table::Slot::mirrored(Bitboard squares) const {
  const Bitboard across = (flips & file_bits) == 0 ? squares : mirror_files(squares);
  return (flips & rank_bits) == 0 ? across : mirror_ranks(across);
}

Table::Slot Table::slot_of(const Placement& placement) const {
  const Square king = placement[0].square;
  Slot slot{.index = static_cast<std::size_t>(king.index())};
  if (is_mirrored_) {
    slot.flips = (king.file() < half_board ? 0 : file_bits) | (king.rank() < half_board ? 0 : rank_bits);
    const Square near(king.index() ^ slot.flips);
    slot.index = (static_cast<std::size_t>(near.rank()) * half_board) + near.file();
  }
  for (std::size_t index = 1; index < placement.size(); ++index) {
    if (!placement[index].is_pawn()) {
      slot.index = (slot.index * chess::square_count) + (placement[index].square.index() ^ slot.flips);
    }
  }
  return slot;
}

Placement Table::placement_at(std::size_t index) const {
  Placement placement = sample_;
  for (std::size_t man = sample_.size() - 1; man > 0; --man) {
    if (!sample_[man].is_pawn()) {
      placement = placement.moved(man, Square(static_cast<int>(index % chess::square_count)));
      index /= chess::square_count;
    }
  }
  const auto king = static_cast<int>(index);
  return placement.moved(0, is_mirrored_ ? Square(king % half_board, king / half_board) : Square(king));
}

Bitboard Table::read(const std::vector<Bitboard>& sets, const Placement& placement) const {
  const Slot slot = slot_of(placement);
  return slot.mirrored(sets[slot.index]);
}

}  // namespace takeback::endgames
