#include "explain/new_threat.hpp"

#include <string_view>

#include "chess/san.hpp"
#include "explain/threats.hpp"

namespace takeback::explain {
namespace {

using tactics::Step;

/// A threat to win less than this, in pawns, is not why a move is played.
constexpr int least_threat = 2;

std::optional<chess::Square> new_target(const tactics::Line& line, std::size_t ply) {
  const Step& move = line[ply];
  const auto target = most_at_risk(move.after, move.after.turn(), move.after.board().attacks_from(move.to));
  if (!target || material_at_risk(move.after, *target) < least_threat || material_at_risk(move.before, *target) > 0) {
    return std::nullopt;
  }
  // A man that attacks its like offers a trade, and one that is taken at once was no threat.
  const bool is_taken = line.has(ply + 1) && line[ply + 1].takes_on(move.to);
  return is_taken || move.after.board().role_at(*target) == move.role ? std::nullopt : target;
}

std::string_view key_of(const tactics::Line& line, const NewThreat& threat) {
  const bool is_reply = threat.ply > 0;
  if (threat.mate && threat.target) {
    return is_reply ? "explain.bad.allows_double_threat" : "explain.best.double_threat";
  }
  if (threat.mate) {
    return is_reply ? "explain.bad.allows_mate_threat" : "explain.best.threatens_mate";
  }
  if (is_reply) {
    return "explain.bad.allows_attack";
  }
  const bool retreats = line.has(1) && line[1].from == threat.target && !line[1].is_forcing();
  return retreats ? "explain.best.gains_time" : "explain.best.attacks";
}

}  // namespace

std::optional<NewThreat> find_new_threat(const tactics::Line& line, std::size_t ply) {
  if (!line.has(ply)) {
    return std::nullopt;
  }
  const chess::Color side = line[ply].before.turn();
  NewThreat threat{.ply = ply, .mate = mate_threat(line[ply].after, side), .target = new_target(line, ply)};
  if (threat.mate && mate_threat(line[ply].before, side)) {
    threat.mate.reset();
  }
  return threat.mate || threat.target ? std::optional(threat) : std::nullopt;
}

void tell_threat(Draft& draft, const tactics::Line& line, const NewThreat& threat) {
  const Step& move = line[threat.ply];
  const chess::Color side = move.before.turn();
  const Spot before{line, threat.ply};
  const Spot after{line, threat.ply + 1};
  draft.say(key_of(line, threat)).move("move", line, 0).focus(after.plies);
  if (threat.ply > 0) {
    draft.move("reply", line, threat.ply);
  }
  if (threat.mate) {
    draft.with({"threat_san", to_san(move.after.after_pass().value(), *threat.mate)});
    draft.claim(after, that::CanMate{side, threat.mate}).deny(before, that::CanMate{side});
  }
  if (threat.target) {
    draft.man("target", after, opposite(side), *threat.target).claim(after, that::Attacks{move.to, *threat.target});
    draft.claim(after, that::Winnable{*threat.target}).deny(before, that::Winnable{*threat.target});
  }
}

}  // namespace takeback::explain
