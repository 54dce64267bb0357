#include "explain/board_reasons.hpp"

#include <optional>

#include "chess/san.hpp"
#include "explain/threats.hpp"

namespace takeback::explain {
namespace {

using chess::Bitboard;
using chess::Role;
using chess::Square;
using tactics::Step;

/// A threat to win less than this, in pawns, is not why a move is played.
constexpr int least_threat = 2;

bool tell_parried_mate(Draft& draft, const Comparison& comparison) {
  const Branch& best = comparison.better;
  const auto threat = mate_threat(best.start(), best.opponent());
  // A check would only put the mate off. And if the other move stops it too, it is not what tells them apart.
  if (!threat || !comparison.allowed || best.move().checks || mate_threat(best.move().after, best.opponent())) {
    return false;
  }
  draft.say("explain.best.stops_mate").move("move", best.line, 0).focus(0).mark(Bitboard(threat->destination()));
  draft.with({"threat_san", to_san(best.start().after_pass().value(), *threat)});
  draft.claim({best.line, 0}, that::MatesInOne{best.opponent()})
      .deny({best.line, 1}, that::MatesInOne{best.opponent()});
  return true;
}

/// The mover's men that the opponent takes in the worse line, where they stand at the start.
Bitboard casualties(const Payoff& loss) {
  Bitboard lost;
  for (const Square man : loss.line.start().board().men(opposite(loss.side))) {
    if (loss.line.capture_of(man, 0)) {
      lost = lost.with(man);
    }
  }
  return lost;
}

bool tell_saved_man(Draft& draft, const Comparison& comparison) {
  const Branch& best = comparison.better;
  const Step& move = best.move();
  const auto man =
      comparison.allowed ? most_at_risk(best.start(), best.mover(), casualties(*comparison.allowed)) : std::nullopt;
  const Square now = man == move.from || !man ? move.to : *man;
  if (!man || material_outcome(best) < 0 || (move.checks && now != move.to) ||
      material_at_risk(move.after, now) > move.gain) {
    return false;
  }
  const Spot before{best.line, 0};
  const Spot after{best.line, 1};
  const Square attacker = cheapest_attacker(best.start(), *man).value();
  if (move.takes_on(attacker)) {
    draft.say("explain.best.takes_attacker").claim(after, that::Takes{move.captured.value(), attacker});
  } else if (material_at_risk(move.after, now) > 0) {
    return false;
  } else if (now == move.to) {
    draft.say("explain.best.moves_away").deny(after, that::Winnable{now});
  } else if (between(attacker, now).contains(move.to)) {
    draft.say("explain.best.blocks").claim(after, that::Shields{attacker, move.to, now});
  } else if (move.after.board().attacks_from(move.to).contains(now)) {
    draft.say("explain.best.guards").claim(after, that::Attacks{move.to, now}).deny(after, that::Winnable{now});
  } else {
    draft.say("explain.best.saves").deny(after, that::Winnable{now});
  }
  draft.move("move", best.line, 0).focus(0).man("piece", before, best.mover(), *man);
  draft.man("attacker", before, best.opponent(), attacker);
  draft.claim(before, that::Attacks{attacker, *man}).claim(before, that::Winnable{*man});
  return true;
}

/// The better move covers the square on which the reply to the worse one lands.
bool tell_covered_square(Draft& draft, const Comparison& comparison) {
  const Branch& best = comparison.better;
  if (!comparison.allowed || !comparison.allowed->line.has(1)) {
    return false;
  }
  const Step& reply = comparison.allowed->line[1];
  const Step& move = best.move();
  const bool was_covered = move.before.board().attacks_from(move.from).contains(reply.to);
  if (was_covered || reply.to == comparison.worse.move().to || !move.after.is_legal(reply.move) ||
      !move.after.board().attacks_from(move.to).contains(reply.to) ||
      material_at_risk(move.after.after(reply.move), reply.to) <= reply.gain) {
    return false;
  }
  draft.say("explain.best.covers").move("move", best.line, 0).move("reply", comparison.allowed->line, 1).focus(1);
  draft.with({"square", reply.to.name()}).claim({best.line, 1}, that::Attacks{move.to, reply.to});
  draft.deny({best.line, 0}, that::Attacks{move.from, reply.to});
  return true;
}

}  // namespace

bool tell_defence(Draft& draft, const Comparison& comparison) {
  return tell_parried_mate(draft, comparison) || tell_saved_man(draft, comparison) ||
         tell_covered_square(draft, comparison);
}

bool tell_new_threat(Draft& draft, const Branch& branch) {
  const Step& move = branch.move();
  const Spot before{branch.line, 0};
  const Spot after{branch.line, 1};
  if (move.captured || (branch.line.has(1) && branch.line[1].takes_on(move.to))) {
    return false;
  }
  if (const auto mate = mate_threat(move.after, branch.mover())) {
    draft.say("explain.best.threatens_mate").move("move", branch.line, 0).focus(1).mark(Bitboard(mate->destination()));
    draft.with({"threat_san", to_san(move.after.after_pass().value(), *mate)});
    draft.claim(after, that::MatesInOne{branch.mover()}).deny(before, that::MatesInOne{branch.mover()});
    return true;
  }
  const auto target = most_at_risk(move.after, branch.opponent(), move.after.board().attacks_from(move.to));
  if (!target || material_at_risk(move.after, *target) < least_threat || material_at_risk(move.before, *target) > 0) {
    return false;
  }
  draft.say("explain.best.threatens").move("move", branch.line, 0).focus(1);
  draft.man("target", after, branch.opponent(), *target).claim(after, that::Attacks{move.to, *target});
  draft.claim(after, that::Winnable{*target}).deny(before, that::Winnable{*target});
  return true;
}

bool tell_opposition(Draft& draft, const Branch& branch, std::size_t ply) {
  if (!branch.line.has(ply) || branch.line[ply].role != Role::king) {
    return false;
  }
  const chess::Position& reached = branch.line[ply].after;
  const chess::Color side = opposite(reached.turn());
  if (!matters(Feature::opposition, reached, side) || measure(Feature::opposition, reached, side) == 0) {
    return false;
  }
  draft.say("explain.opposition").move("move", branch.line, ply).focus(ply + 1);
  draft.mark(men_behind(Feature::opposition, reached, side));
  draft.claim({branch.line, ply + 1}, that::Measures{Feature::opposition, side, 1});
  return true;
}

bool tell_useful_move(Draft& draft, const Branch& branch) {
  const Step& move = branch.move();
  const Spot before{branch.line, 0};
  const Spot after{branch.line, 1};
  const auto at_home = [&](Spot spot) { return measure(Feature::undeveloped, spot.position(), branch.mover()); };
  if (move.move.is_castling()) {
    draft.say("explain.best.castles").claim(after, that::Castles{});
  } else if (move.captured && move.role != Role::pawn && value_of(*move.captured) == value_of(move.role) &&
             branch.line.has(1) && branch.line[1].takes_on(move.to)) {
    draft.say("explain.best.trades").man("piece", before, branch.mover(), move.from);
    draft.man("target", before, branch.opponent(), move.to).claim({branch.line, 2}, that::Takes{move.role, move.to});
  } else if (matters(Feature::undeveloped, move.before, branch.mover()) && at_home(after) < at_home(before)) {
    draft.say("explain.best.develops").man("piece", before, branch.mover(), move.from);
    draft.claim(after, that::Measures{Feature::undeveloped, branch.mover(), at_home(before) - 1});
  } else {
    return false;
  }
  draft.move("move", branch.line, 0);
  return true;
}

}  // namespace takeback::explain
