#include "tactics/detect/detectors.hpp"
#include "tactics/safety.hpp"

namespace takeback::tactics::detect {

using chess::Bitboard;
using chess::Role;

Detected skewer(const Line& line, std::size_t ply) {
  if (!line.has(ply + 2)) {
    return std::nullopt;
  }
  const Step& retreat = line[ply + 1];
  const Step& capture = line[ply + 2];
  if (!capture.captured || retreat.to == capture.to || !between(capture.from, capture.to).contains(retreat.from)) {
    return std::nullopt;
  }
  if (worth(retreat.role) <= worth(*capture.captured) || !is_en_prise(capture.before.board(), capture.to) ||
      capture.after.is_checkmate()) {
    return std::nullopt;
  }
  return finding(Motif::skewer, line, ply,
                 {.by = capture.from, .targets = Bitboard(retreat.from), .key_square = capture.to, .payoff = ply + 2});
}

Detected x_ray_attack(const Line& line, std::size_t ply) {
  if (!line.has(ply + 2)) {
    return std::nullopt;
  }
  const Step& capture = line[ply + 1];
  const Step& recapture = line[ply + 2];
  const chess::Square contested = line[ply].to;
  if (!capture.takes_on(contested) || !recapture.takes_on(contested) || capture.role == Role::king ||
      !between(recapture.from, contested).contains(capture.from)) {
    return std::nullopt;
  }
  return finding(Motif::x_ray_attack, line, ply,
                 {.by = recapture.from, .targets = Bitboard(capture.from), .key_square = contested, .payoff = ply + 2});
}

Detected clearance(const Line& line, std::size_t ply) {
  if (!line.has(ply + 2)) {
    return std::nullopt;
  }
  const Step& step = line[ply];
  const Step& reply = line[ply + 1];
  const Step& follower = line[ply + 2];
  const bool uses_the_way = (is_slider(follower.role) || follower.move.promotion()) && follower.from != step.to &&
                            between(follower.from, follower.to).with(follower.to).contains(step.from);
  // A capture along the opened line is a discovered attack.
  if (!uses_the_way || follower.captured) {
    return std::nullopt;
  }
  const bool has_own_purpose = step.move.promotion() || (step.captured && !is_en_prise(step.after.board(), step.to));
  const bool is_king_hunt = reply.role == Role::king && follower.checks;
  if (has_own_purpose || is_king_hunt || reply.checks) {
    return std::nullopt;
  }
  return finding(Motif::clearance, line, ply,
                 {.by = step.to, .key_square = step.from, .payoff = next_profit(line, ply + 2)});
}

}  // namespace takeback::tactics::detect
