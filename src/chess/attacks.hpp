#pragma once

#include <array>
#include <cstdint>

#include "chess/bitboard.hpp"
#include "chess/piece.hpp"

// Which squares a man attacks. A slider's attacks include the first occupied square of each ray.
namespace takeback::chess {

namespace detail {

// Sliders use "kindergarten" bitboards: one multiplication gathers the six inner squares of a line into an index.
// The tables are small enough to be built at compile time, and need no special CPU instruction.
inline constexpr int inner_patterns = 64;
inline constexpr int pattern_shift = 58;
inline constexpr std::uint64_t gather_files = 0x0202020202020202ULL;
inline constexpr std::uint64_t gather_ranks = 0x0080402010080400ULL;

template <class T>
using BySquare = std::array<T, square_count>;
using SliderTable = std::array<std::array<Bitboard, inner_patterns>, board_size>;

struct AttackTables {
  BySquare<Bitboard> knight;
  BySquare<Bitboard> king;
  BySquare<Bitboard> diagonal;
  BySquare<Bitboard> anti_diagonal;
  SliderTable files_reached;  ///< By the slider's file and the pattern: every square of the files that it reaches.
  SliderTable on_a_file;      ///< By the slider's rank and the pattern.
  BySquare<BySquare<Bitboard>> line;
};

extern const AttackTables tables;

inline Bitboard slide_across_files(Square from, Bitboard line, Bitboard occupied) {
  return line & tables.files_reached[from.file()][((line & occupied).bits() * gather_files) >> pattern_shift];
}

inline Bitboard slide_along_file(Square from, Bitboard occupied) {
  const Bitboard on_a_file = Bitboard(occupied.bits() >> from.file()) & Bitboard::file(0);
  const Bitboard reached = tables.on_a_file[from.rank()][(on_a_file.bits() * gather_ranks) >> pattern_shift];
  return Bitboard(reached.bits() << from.file());
}

}  // namespace detail

constexpr Bitboard pawn_attacks(Color color, Bitboard pawns) {
  return (pawns.toward_a_file() | pawns.toward_h_file()).ahead(color);
}
constexpr Bitboard pawn_attacks(Color color, Square from) { return pawn_attacks(color, Bitboard(from)); }
inline Bitboard knight_attacks(Square from) { return detail::tables.knight[from.index()]; }
inline Bitboard king_attacks(Square from) { return detail::tables.king[from.index()]; }

inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
  return detail::slide_across_files(from, detail::tables.diagonal[from.index()], occupied) |
         detail::slide_across_files(from, detail::tables.anti_diagonal[from.index()], occupied);
}

inline Bitboard rook_attacks(Square from, Bitboard occupied) {
  return detail::slide_across_files(from, Bitboard::rank(from.rank()), occupied) |
         detail::slide_along_file(from, occupied);
}

Bitboard attacks(Piece piece, Square from, Bitboard occupied);

/// The whole rank, file or diagonal through two squares; empty if they share none.
inline Bitboard line_through(Square a, Square b) { return detail::tables.line[a.index()][b.index()]; }

/// The squares strictly between two on one line; empty if they share none.
inline Bitboard between(Square a, Square b) {
  const std::uint64_t all = Bitboard::all().bits();
  return (line_through(a, b) & Bitboard((all << a.index()) ^ (all << b.index()))).without(a).without(b);
}

}  // namespace takeback::chess
