#include "explain/quiet_fault.hpp"

#include <algorithm>

#include "explain/board_reasons.hpp"
#include "explain/contrast.hpp"
#include "explain/new_threat.hpp"
#include "explain/results.hpp"
#include "explain/slow_gain.hpp"
#include "explain/threats.hpp"

namespace takeback::explain {
namespace {

using chess::Role;
using tactics::Line;

/// What the better line has too within so many plies does not tell the two apart.
constexpr std::size_t near_plies = 6;

template <typename Predicate>
bool comes_soon(const Line& line, Predicate is_wanted) {
  for (std::size_t ply = 0; ply < std::min(near_plies, line.size()); ++ply) {
    if (is_wanted(line[ply])) {
      return true;
    }
  }
  return false;
}

/// The line moves the same piece again at once, without taking anything: it is chased, or it goes back.
bool tell_lost_time(Draft& draft, const Branch& played) {
  const Line& line = played.line;
  const chess::Square piece = played.move().to;
  if (!line.has(2) || played.move().role == Role::pawn || played.move().is_forcing() || line[1].is_forcing() ||
      line[2].from != piece || line[2].is_forcing()) {
    return false;
  }
  const Spot replied{line, 2};
  if (replied.board().attacks_from(line[1].to).contains(piece) && material_at_risk(replied.position(), piece) > 0) {
    draft.say("explain.bad.loses_time").claim(replied, that::Attacks{line[1].to, piece});
    draft.claim(replied, that::Winnable{piece});
  } else if (line[2].to == played.move().from) {
    draft.say("explain.bad.goes_back").claim({line, 3}, that::Stands{line[2].to, {played.mover(), line[2].role}});
  } else {
    return false;
  }
  draft.move("move", line, 0).move("reply", line, 1).move("retreat", line, 2).focus(2);
  draft.man("piece", replied, played.mover(), piece);
  return true;
}

bool is_reply_in_both_lines(const Comparison& comparison) {
  const chess::Move reply = comparison.worse.line[1].move;
  return comes_soon(comparison.better.line, [&](const tactics::Step& step) { return step.move == reply; });
}

/// The reply makes a threat or a sacrifice, or the better move would have prevented it.
bool tell_strong_reply(Draft& draft, const Comparison& comparison) {
  const Line& line = comparison.worse.line;
  if (!line.has(1)) {
    return false;
  }
  const auto threat = find_new_threat(line, 1);
  const bool is_new = !is_reply_in_both_lines(comparison);
  if (is_new && is_sound_sacrifice(comparison.worse, 1)) {
    draft.say("explain.bad.allows_sacrifice").move("move", line, 0).move("reply", line, 1).focus(1);
    draft.deny({line, 1}, that::Playable{line[1].move});
  } else if (threat && (is_new || threat->target == line[0].to)) {
    tell_threat(draft, line, *threat);
  } else if (prevents_reply(comparison)) {
    draft.say("explain.bad.allows_reply").move("move", line, 0).move("reply", line, 1).focus(1);
    draft.deny({comparison.better.line, 1}, that::Playable{line[1].move});
  } else {
    return false;
  }
  return true;
}

bool tell_missed_sacrifice(Draft& draft, const Comparison& comparison) {
  const Line& best = comparison.better.line;
  if (!is_sound_sacrifice(comparison.better, 0)) {
    return false;
  }
  draft.say("explain.bad.misses_sacrifice").move("move", comparison.worse.line, 0);
  draft.claim({best, 1}, that::EnginePlays{}).deny({best, 0}, that::Playable{best[0].move});
  return true;
}

bool tell_check(Draft& draft, const Comparison& comparison) {
  const Line& line = comparison.worse.line;
  if (!line.has(1) || !line[1].checks || line[1].captured || is_reply_in_both_lines(comparison)) {
    return false;
  }
  draft.say("explain.bad.runs_into").move("move", line, 0).move("reply", line, 1).focus(1);
  return true;
}

/// The piece that moves is traded at once for its like, while the better line keeps both.
bool tell_trade(Draft& draft, const Comparison& comparison) {
  const Line& line = comparison.worse.line;
  const std::size_t first = line[0].captured ? 0 : 1;
  const auto is_like = [&](const tactics::Step& step) {
    return step.captured && value_of(*step.captured) == value_of(line[0].role);
  };
  const auto trades = [&](std::size_t ply) {
    return line.has(ply) && line[ply].takes_on(line[0].to) && is_like(line[ply]);
  };
  if (line[0].role == Role::pawn || !trades(first) || !trades(first + 1) ||
      comes_soon(comparison.better.line, is_like)) {
    return false;
  }
  draft.say("explain.bad.trade").move("move", line, 0).side(line.opponent()).focus(first);
  draft.with({"piece", base::name_of(line[0].role)});
  for (const std::size_t ply : {first, first + 1}) {
    draft.claim({line, ply + 1}, that::Takes{line[ply].captured.value(), line[0].to});
  }
  return true;
}

bool tell_board_fault(Draft& draft, const Comparison& comparison) {
  const auto contrast = find_contrast(comparison);
  // What the move does comes before what it leaves undone.
  const bool is_omission = !contrast || contrast->changed != &comparison.worse;
  if (is_omission && (tell_lost_time(draft, comparison.worse) || tell_strong_reply(draft, comparison) ||
                      tell_missed_sacrifice(draft, comparison))) {
    return true;
  }
  if (contrast) {
    tell_drawback(draft, comparison, *contrast);
    return true;
  }
  return tell_trade(draft, comparison) || tell_check(draft, comparison);
}

}  // namespace

bool tell_quiet_fault(Draft& draft, const Comparison& comparison) {
  if (const auto loss = find_slow_loss(comparison)) {
    tell_slow_loss(draft, *loss);
    return true;
  }
  if (const auto gain = find_slow_gain(comparison)) {
    tell_missed_material(draft, comparison.worse, *gain);
  } else if (!tell_board_fault(draft, comparison)) {
    return false;
  }
  tell_chances(draft, comparison.worse, comparison.better);
  return true;
}

}  // namespace takeback::explain
