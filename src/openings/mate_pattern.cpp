#include "openings/mate_pattern.hpp"

namespace takeback::openings {
namespace {

chess::Move typical_mate(const Trap& trap) { return trap.snares.front().falls.front().punishment.front(); }

chess::Position before_typical_mate(const Trap& trap) {
  const Snare& snare = trap.snares.front();
  return snare.position().after(snare.falls.front().move);
}

std::optional<chess::Role> guard_of_typical_mate(const Trap& trap) {
  const chess::Move mate = typical_mate(trap);
  const chess::Board board = before_typical_mate(trap).after(mate).board();
  const chess::Bitboard guards = board.attackers(mate.to(), opposite(trap.victim));
  return guards.any() ? board.role_at(guards.first()) : std::nullopt;
}

/// Where the mating man stands in any of the trap's positions.
chess::Bitboard origins_of_mates(const Trap& trap) {
  chess::Bitboard origins;
  for (const Snare& snare : trap.snares) {
    origins |= chess::Bitboard(snare.falls.front().punishment.front().from());
  }
  return origins;
}

}  // namespace

MatePattern::MatePattern(const Trap& trap)
    : punisher_(opposite(trap.victim)),
      king_(before_typical_mate(trap).king(trap.victim)),
      square_(typical_mate(trap).to()),
      origins_(origins_of_mates(trap)),
      role_(before_typical_mate(trap).moved_role(typical_mate(trap))),
      captured_(before_typical_mate(trap).captured_role(typical_mate(trap))),
      guard_(guard_of_typical_mate(trap)) {}

chess::Bitboard MatePattern::candidates(const chess::Board& board) const {
  const bool fits =
      board.men(opposite(punisher_), chess::Role::king).contains(king_) && board.role_at(square_) == captured_;
  return fits ? board.men(punisher_, role_) & origins_ & board.attackers(square_, punisher_) : chess::Bitboard();
}

std::optional<chess::Move> MatePattern::mate_in(const chess::Position& position) const {
  const chess::Bitboard men = candidates(position.board());
  if (position.turn() != punisher_ || !men.any()) {
    return std::nullopt;
  }
  for (const chess::Move move : position.legal_moves(men, chess::Bitboard(square_))) {
    const chess::Position after = position.after(move);
    const chess::Board& board = after.board();
    if (after.is_checkmate() && (!guard_ || (board.attackers(square_, punisher_) & board.men(*guard_)).any())) {
      return move;
    }
  }
  return std::nullopt;
}

bool MatePattern::threatens(const chess::Position& position) const {
  if (position.turn() == punisher_ || !candidates(position.board()).any()) {
    return false;
  }
  const auto passed = position.after_pass();
  return passed && mate_in(*passed);
}

}  // namespace takeback::openings
