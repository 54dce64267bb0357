#include "chess/perft.hpp"

namespace takeback::chess {

std::uint64_t perft(const Position& position, int depth) {
  if (depth <= 1) {
    return depth == 1 ? position.count_legal_moves() : 1;
  }
  std::uint64_t lines = 0;
  for (const Move move : position.legal_moves()) {
    lines += perft(position.after(move), depth - 1);
  }
  return lines;
}

}  // namespace takeback::chess
