#include "tactics/detect/detectors.hpp"

#include <algorithm>

#include "tactics/safety.hpp"

namespace takeback::tactics::detect {

std::optional<std::size_t> next_profit(const Line& line, std::size_t ply) {
  if (line.mates()) {
    return line.size() - 1;
  }
  for (; line.has(ply); ply += 2) {
    if (line[ply].gain > 0 || (!line.has(ply + 1) && makes_threat(line[ply]))) {
      return ply;
    }
  }
  return std::nullopt;
}

bool makes_threat(const Step& step) {
  const chess::Board& board = step.after.board();
  const chess::Bitboard pieces = board.men(step.after.turn()) & ~board.men(chess::Role::pawn);
  return step.checks || std::ranges::any_of(board.attacks_from(step.to) & pieces,
                                            [&](chess::Square piece) { return is_en_prise(board, piece); });
}

bool takes_standing_man_next(const Line& line, std::size_t ply) {
  if (!line.has(ply + 2)) {
    return false;
  }
  const chess::Square square = line[ply + 2].to;
  return line[ply + 2].takes_on(square) && line[ply].after.board().men(line.opponent()).contains(square);
}

}  // namespace takeback::tactics::detect
