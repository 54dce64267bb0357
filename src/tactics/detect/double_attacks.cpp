#include "tactics/detect/detectors.hpp"
#include "tactics/safety.hpp"

namespace takeback::tactics::detect {

using chess::Bitboard;
using chess::Board;
using chess::Role;
using chess::Square;

namespace {

/// The pieces that the man just moved threatens: those dearer than it, and unguarded ones that cannot simply take it.
Bitboard threatened_pieces(const Step& step) {
  const Board& board = step.after.board();
  Bitboard threatened;
  for (const Square target : board.attacks_from(step.to) & board.men(step.after.turn()) & ~board.men(Role::pawn)) {
    const bool is_loose = !is_guarded(board, target) && !board.attacks_from(target).contains(step.to);
    if (is_loose || worth_at(board, target) > worth_at(board, step.to)) {
      threatened = threatened.with(target);
    }
  }
  return threatened;
}

std::optional<std::size_t> first_to_fall(const Line& line, std::size_t ply, Bitboard men) {
  std::optional<std::size_t> first;
  for (const Square man : men) {
    if (const auto taken = line.capture_of(man, ply + 1); taken && (!first || *taken < *first)) {
      first = taken;
    }
  }
  return first;
}

/// The opponent saves both men, but only by giving up something else.
bool pays_with_another_man(const Line& line, std::size_t ply) {
  const Step& next = line[ply + 2];
  const bool is_by_forker = next.from == line[ply].to && line[ply + 1].to != next.from;
  return next.captured && (is_by_forker || next.to == line[ply + 1].to) && !line.mates();
}

Detected discovered_check(const Line& line, std::size_t ply) {
  const Step& step = line[ply];
  const Bitboard checkers = step.after.checkers();
  // A double check has a motif of its own.
  if (checkers.count() != 1 || checkers.contains(step.to) || step.move.is_castling()) {
    return std::nullopt;
  }
  const Square king = step.after.king(line.opponent());
  const Square left = between(checkers.first(), king).contains(step.from) ? step.from : step.captured_on;
  return finding(
      Motif::discovered_attack, line, ply,
      {.by = checkers.first(), .targets = Bitboard(king), .key_square = left, .payoff = next_profit(line, ply)});
}

Detected discovered_capture(const Line& line, std::size_t ply) {
  if (!takes_standing_man_next(line, ply)) {
    return std::nullopt;
  }
  const Step& step = line[ply];
  const Step& capture = line[ply + 2];
  const bool was_uncovered = between(capture.from, capture.to).contains(step.from) && capture.from != step.to &&
                             step.after.board().attacks_from(capture.from).contains(capture.to);
  if (!was_uncovered || step.move.is_castling()) {
    return std::nullopt;
  }
  return finding(Motif::discovered_attack, line, ply,
                 {.by = capture.from, .targets = Bitboard(capture.to), .key_square = step.from, .payoff = ply + 2});
}

}  // namespace

Detected fork(const Line& line, std::size_t ply) {
  const Step& step = line[ply];
  const Bitboard targets = threatened_pieces(step);
  if (!line.has(ply + 2) || !targets.more_than_one() || is_en_prise(step.after.board(), step.to)) {
    return std::nullopt;
  }
  auto payoff = first_to_fall(line, ply, targets);
  if (!payoff && pays_with_another_man(line, ply)) {
    payoff = ply + 2;
  }
  if (!payoff) {
    return std::nullopt;
  }
  return finding(Motif::fork, line, ply, {.by = step.to, .targets = targets, .payoff = *payoff});
}

Detected discovered_attack(const Line& line, std::size_t ply) {
  const Detected check = discovered_check(line, ply);
  return check ? check : discovered_capture(line, ply);
}

Detected double_check(const Line& line, std::size_t ply) {
  const Step& step = line[ply];
  const Bitboard checkers = step.after.checkers();
  if (!checkers.more_than_one()) {
    return std::nullopt;
  }
  // En passant can uncover both checkers.
  const Square mover = checkers.contains(step.to) ? step.to : checkers.first();
  return finding(Motif::double_check, line, ply,
                 {.by = mover,
                  .targets = Bitboard(step.after.king(line.opponent())),
                  .key_square = checkers.without(mover).first(),
                  .payoff = next_profit(line, ply)});
}

}  // namespace takeback::tactics::detect
