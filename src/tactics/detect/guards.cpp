#include "tactics/detect/detectors.hpp"
#include "tactics/safety.hpp"

namespace takeback::tactics::detect {

using chess::Bitboard;
using chess::Board;
using chess::Role;
using chess::Square;

namespace {

bool unguarded_man_falls_next(const Line& line, std::size_t ply) {
  return takes_standing_man_next(line, ply) && !is_guarded(line[ply + 2].before.board(), line[ply + 2].to);
}

/// Whether the man on `guard` would answer the blow: by taking back, or from behind a pawn that promotes.
bool covers(const Board& board, Square guard, const Step& blow) {
  const Bitboard reach = board.attacks_from(guard);
  const bool is_behind_pawn = blow.move.promotion() && guard.file() == blow.to.file() && reach.contains(blow.from) &&
                              blow.from.file() == blow.to.file() && board.straight_sliders().contains(guard);
  return reach.contains(blow.to) || is_behind_pawn;
}

/// A man dearer than the one that takes it could have been taken, guarded or not.
bool needs_guard_gone(const Step& blow) {
  return blow.gain > 0 && (!blow.captured || worth(*blow.captured) <= worth(blow.role));
}

/// The guards of the man on `victim` whose line to it the move steps into.
Bitboard guards_cut_off(const Step& step, Square victim) {
  Bitboard cut_off;
  for (const Square guard : guards_of(step.before.board(), victim).without(step.from)) {
    if (between(guard, victim).contains(step.to)) {
      cut_off = cut_off.with(guard);
    }
  }
  return cut_off;
}

bool is_plain_trade(const Step& step, const Step& reply) {
  return reply.takes_on(step.to) && step.captured && worth(*step.captured) >= worth(step.role) && !step.checks;
}

}  // namespace

Detected capturing_defender(const Line& line, std::size_t ply) {
  const Step& step = line[ply];
  if (!step.takes_on(step.to) || !unguarded_man_falls_next(line, ply)) {
    return std::nullopt;
  }
  const Step& capture = line[ply + 2];
  // One man that takes both has made a double attack.
  if (!step.before.board().attacks_from(step.to).contains(capture.to) || capture.from == step.to ||
      !needs_guard_gone(capture)) {
    return std::nullopt;
  }
  return finding(Motif::capturing_defender, line, ply,
                 {.by = step.to, .targets = Bitboard(capture.to), .payoff = ply + 2});
}

Detected deflection(const Line& line, std::size_t ply) {
  if (!line.has(ply + 2)) {
    return std::nullopt;
  }
  const Step& lure = line[ply];
  const Step& guard = line[ply + 1];
  const Step& blow = line[ply + 2];
  const bool is_lured = (lure.checks || guard.takes_on(lure.to)) && !is_plain_trade(lure, guard);
  const bool leaves_its_post =
      covers(guard.before.board(), guard.from, blow) && !covers(guard.after.board(), guard.to, blow);
  if (!is_lured || !leaves_its_post || !needs_guard_gone(blow) || blow.to == guard.to || blow.to == lure.to) {
    return std::nullopt;
  }
  return finding(Motif::deflection, line, ply,
                 {.by = lure.to, .targets = Bitboard(guard.from), .key_square = blow.to, .payoff = ply + 2});
}

Detected interference(const Line& line, std::size_t ply) {
  if (!unguarded_man_falls_next(line, ply)) {
    return std::nullopt;
  }
  const Square victim = line[ply + 2].to;
  // The solver's man may cut the line itself, or force the opponent to.
  const bool is_reply_forced = line[ply].checks || line[ply + 1].takes_on(line[ply].to);
  const Step& cut = is_reply_forced && guards_cut_off(line[ply + 1], victim).any() ? line[ply + 1] : line[ply];
  const Bitboard guards = guards_cut_off(cut, victim) & line[ply].after.board().men(line.opponent());
  if (guards.empty()) {
    return std::nullopt;
  }
  return finding(Motif::interference, line, ply,
                 {.by = line[ply].to, .targets = Bitboard(guards.first()), .key_square = cut.to, .payoff = ply + 2});
}

}  // namespace takeback::tactics::detect
