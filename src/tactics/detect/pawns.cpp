#include "tactics/detect/detectors.hpp"

namespace takeback::tactics::detect {

Detected promotion(const Line& line, std::size_t ply) {
  if (!line[ply].move.promotion()) {
    return std::nullopt;
  }
  return finding(Motif::promotion, line, ply, {.by = line[ply].to, .payoff = ply});
}

Detected advanced_pawn(const Line& line, std::size_t ply) {
  constexpr int seventh_rank = 6;
  const Step& step = line[ply];
  if (step.role != chess::Role::pawn || relative_rank(line.solver(), step.to.rank()) < seventh_rank) {
    return std::nullopt;
  }
  return finding(Motif::advanced_pawn, line, ply, {.by = step.to, .payoff = next_profit(line, ply)});
}

}  // namespace takeback::tactics::detect
