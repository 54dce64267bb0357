#include "chess/attacks.hpp"

namespace takeback::chess {
namespace {

struct Step {
  int files;
  int ranks;
};

constexpr Step along_rank{1, 0};
constexpr Step along_file{0, 1};
constexpr Step along_diagonal{1, 1};
constexpr Step along_anti_diagonal{-1, 1};
constexpr std::array axes{along_rank, along_file, along_diagonal, along_anti_diagonal};
constexpr std::array knight_leaps{Step{1, 2}, Step{2, 1}, Step{2, -1}, Step{1, -2}};

/// Walks both ways from a square, up to and including the first occupied one.
constexpr Bitboard walk(Square from, Step step, Bitboard occupied) {
  Bitboard reached;
  for (const int sign : {1, -1}) {
    int file = from.file();
    int rank = from.rank();
    while (true) {
      file += sign * step.files;
      rank += sign * step.ranks;
      if (file < 0 || file >= board_size || rank < 0 || rank >= board_size) {
        break;
      }
      reached = reached.with(Square(file, rank));
      if (occupied.contains(Square(file, rank))) {
        break;
      }
    }
  }
  return reached;
}

constexpr void fill_square(detail::AttackTables& tables, Square from) {
  for (const Step leap : knight_leaps) {
    tables.knight[from.index()] |= walk(from, leap, Bitboard::all());
  }
  for (const Step axis : axes) {
    tables.king[from.index()] |= walk(from, axis, Bitboard::all());
    const Bitboard others = walk(from, axis, {});
    for (const Square other : others) {
      tables.line[from.index()][other.index()] = others.with(from);
    }
  }
  tables.diagonal[from.index()] = walk(from, along_diagonal, {});
  tables.anti_diagonal[from.index()] = walk(from, along_anti_diagonal, {});
}

constexpr void fill_pattern(detail::AttackTables& tables, int pattern) {
  const Bitboard on_first_rank(static_cast<std::uint64_t>(pattern) << 1);
  Bitboard on_a_file;
  for (const Square square : on_first_rank) {
    on_a_file = on_a_file.with(Square(0, square.file()));
  }
  const auto file_pattern = (on_a_file.bits() * detail::gather_ranks) >> detail::pattern_shift;
  for (int offset = 0; offset < board_size; ++offset) {
    for (const Square reached : walk(Square(offset, 0), along_rank, on_first_rank)) {
      tables.files_reached[offset][pattern] |= Bitboard::file(reached.file());
    }
    tables.on_a_file[offset][file_pattern] = walk(Square(0, offset), along_file, on_a_file);
  }
}

constexpr detail::AttackTables build_attack_tables() {
  detail::AttackTables tables{};
  for (const Square square : Bitboard::all()) {
    fill_square(tables, square);
  }
  for (int pattern = 0; pattern < detail::inner_patterns; ++pattern) {
    fill_pattern(tables, pattern);
  }
  return tables;
}

}  // namespace

constinit const detail::AttackTables detail::tables = build_attack_tables();

Bitboard attacks(Piece piece, Square from, Bitboard occupied) {
  switch (piece.role) {
    case Role::pawn: return pawn_attacks(piece.color, from);
    case Role::knight: return knight_attacks(from);
    case Role::bishop: return bishop_attacks(from, occupied);
    case Role::rook: return rook_attacks(from, occupied);
    case Role::queen: return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    case Role::king: return king_attacks(from);
  }
  return {};
}

}  // namespace takeback::chess
