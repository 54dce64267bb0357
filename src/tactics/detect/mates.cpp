#include <algorithm>
#include <array>

#include "tactics/detect/detectors.hpp"

namespace takeback::tactics::detect {

using chess::Bitboard;
using chess::Role;
using chess::Square;

namespace {

bool is_mating_move(const Line& line, std::size_t ply) { return ply + 1 == line.size() && line.mates(); }

Finding mate_by(Square checker, Motif motif, const Line& line, std::size_t ply) {
  return finding(motif, line, ply,
                 {.by = checker, .targets = Bitboard(line.end().king(line.opponent())), .payoff = ply});
}

bool is_filled_by_own_men(const Line& line, Bitboard squares) {
  return (squares & ~line.end().board().men(line.opponent())).empty();
}

}  // namespace

Detected mate(const Line& line, std::size_t ply) {
  constexpr std::array by_length{Motif::mate_in_1, Motif::mate_in_2, Motif::mate_in_3, Motif::mate_in_4,
                                 Motif::mate_in_5};
  if (!is_mating_move(line, ply)) {
    return std::nullopt;
  }
  const Bitboard checkers = line.end().checkers();
  const Square checker = checkers.contains(line[ply].to) ? line[ply].to : checkers.first();
  return mate_by(checker, by_length.at(std::min(ply / 2, by_length.size() - 1)), line, ply);
}

Detected back_rank_mate(const Line& line, std::size_t ply) {
  if (!is_mating_move(line, ply)) {
    return std::nullopt;
  }
  const Square king = line.end().king(line.opponent());
  const Bitboard back_rank = Bitboard::home_rank(line.opponent());
  const Bitboard checkers = line.end().checkers() & back_rank;
  if (!back_rank.contains(king) || checkers.empty() || !is_filled_by_own_men(line, king_attacks(king) & ~back_rank)) {
    return std::nullopt;
  }
  return mate_by(checkers.first(), Motif::back_rank_mate, line, ply);
}

Detected smothered_mate(const Line& line, std::size_t ply) {
  if (!is_mating_move(line, ply)) {
    return std::nullopt;
  }
  const Bitboard knights = line.end().checkers() & line.end().board().men(Role::knight);
  if (knights.empty() || !is_filled_by_own_men(line, king_attacks(line.end().king(line.opponent())))) {
    return std::nullopt;
  }
  return mate_by(knights.first(), Motif::smothered_mate, line, ply);
}

}  // namespace takeback::tactics::detect
