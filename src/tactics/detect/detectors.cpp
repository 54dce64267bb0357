#include "tactics/detect/detectors.hpp"

namespace takeback::tactics::detect {

std::size_t next_profit(const Line& line, std::size_t ply) {
  while (line.has(ply + 2) && (line.mates() || line[ply].gain == 0)) {
    ply += 2;
  }
  return ply;
}

bool takes_standing_man_next(const Line& line, std::size_t ply) {
  if (!line.has(ply + 2)) {
    return false;
  }
  const chess::Square square = line[ply + 2].to;
  return line[ply + 2].takes_on(square) && line[ply].after.board().men(line.opponent()).contains(square);
}

}  // namespace takeback::tactics::detect
