#include "tactics/detect/detectors.hpp"
#include "tactics/safety.hpp"

namespace takeback::tactics::detect {

using chess::Bitboard;
using chess::Role;
using chess::Square;

Detected attraction(const Line& line, std::size_t ply) {
  if (!line.has(ply + 2)) {
    return std::nullopt;
  }
  const Square bait = line[ply].to;
  const Step& drawn = line[ply + 1];
  const Step& attack = line[ply + 2];
  if (!drawn.takes_on(bait) || worth(drawn.role) < worth(Role::rook) ||
      !attack.after.board().attacks_from(attack.to).contains(bait)) {
    return std::nullopt;
  }
  const auto payoff = drawn.role == Role::king ? next_profit(line, ply + 2) : line.capture_of(bait, ply + 2);
  // A piece that gets to sell itself has only been traded, unless the bait was really given up.
  if (!payoff || (drawn.role != Role::king && line[*payoff].to != bait && line.balance(ply + 2) >= line.balance(ply))) {
    return std::nullopt;
  }
  return finding(Motif::attraction, line, ply, {.by = bait, .targets = Bitboard(drawn.from), .payoff = *payoff});
}

Detected sacrifice(const Line& line, std::size_t ply) {
  constexpr int least_sacrifice = 2;
  if (!line.has(ply + 2)) {
    return std::nullopt;
  }
  const Step& reply = line[ply + 1];
  const bool falls_behind = line.balance(ply + 1) > -least_sacrifice && line.balance(ply + 3) <= -least_sacrifice;
  if (!reply.captured || reply.move.promotion() || !falls_behind) {
    return std::nullopt;
  }
  return finding(Motif::sacrifice, line, ply,
                 {.by = line[ply].to, .key_square = reply.captured_on, .payoff = next_profit(line, ply + 2)});
}

}  // namespace takeback::tactics::detect
