#include "chess/hash.hpp"

#include "base/hash.hpp"

namespace takeback::chess {
namespace {

// A table for each piece, then one for castling rooks and one for the en passant square.
constexpr std::size_t castling_table = colors.size() * roles.size();
constexpr std::size_t en_passant_table = castling_table + 1;
constexpr std::size_t black_to_move = (en_passant_table + 1) * square_count;

constexpr auto zobrist = [] {
  std::array<std::uint64_t, black_to_move + 1> keys{};
  for (std::size_t index = 0; index < keys.size(); ++index) {
    keys[index] = base::scramble(index);
  }
  return keys;
}();

std::uint64_t hash_squares(std::size_t table, Bitboard squares) {
  std::uint64_t hash = 0;
  for (const Square square : squares) {
    hash ^= zobrist[(table * square_count) + square.index()];
  }
  return hash;
}

}  // namespace

PositionKey key_of(const Position& position) {
  std::uint64_t hash = position.turn() == Color::black ? zobrist[black_to_move] : 0;
  std::size_t table = 0;
  for (const Color color : colors) {
    for (const Role role : roles) {
      hash ^= hash_squares(table++, position.board().men(color, role));
    }
  }
  hash ^= hash_squares(castling_table, position.setup().castling_rooks);
  if (const auto skipped = position.en_passant()) {
    hash ^= hash_squares(en_passant_table, Bitboard(*skipped));
  }
  return PositionKey{hash};
}

}  // namespace takeback::chess
