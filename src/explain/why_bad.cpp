#include "explain/why_bad.hpp"

#include <algorithm>
#include <optional>

#include "explain/board_reasons.hpp"
#include "explain/contrast.hpp"
#include "explain/lost_material.hpp"
#include "explain/motif_sentences.hpp"
#include "explain/results.hpp"
#include "explain/threats.hpp"
#include "review/phase.hpp"

namespace takeback::explain {
namespace {

using chess::Square;

/// Losing less than this is not the point of a move that also passes up more.
constexpr int weighty_loss = 3;

bool is_endgame(const Branch& branch) { return review::phase_of(branch.start().board()) == review::Phase::endgame; }

void tell_allowed_mate(Draft& draft, const Comparison& comparison) {
  const Branch& played = comparison.worse;
  if (comparison.better.score.is_mated()) {
    draft.say("explain.bad.hastens_mate").mate_distance("longest", comparison.better);
  } else if (played.score == chess::RelativeScore::mated_in(1) && mate_threat(played.start(), played.opponent())) {
    draft.say("explain.bad.ignores_mate").claim({played.line, 0}, that::MatesInOne{played.opponent()});
  } else {
    draft.say("explain.bad.allows_mate");
  }
  draft.move("move", played.line, 0);
  quote_mate(draft, played, *comparison.allowed);
  tell_motif(draft, *comparison.allowed);
  draft.focus(1);
}

void tell_missed_mate(Draft& draft, const Comparison& comparison) {
  const Branch& played = comparison.worse;
  if (played.move().after.is_stalemate()) {
    draft.say("explain.bad.stalemates").move("move", played.line, 0).mate_distance("moves", comparison.better);
    draft.claim({played.line, 1}, that::Ends{chess::Ending::stalemate})
        .mark(played.move().after.board().men(played.opponent(), chess::Role::king));
    return;
  }
  draft.say("explain.bad.misses_mate").move("move", played.line, 0).mate_distance("moves", comparison.better);
  if (comparison.allowed && comparison.allowed->mates) {
    tell_allowed_mate(draft, comparison);
  } else if (comparison.allowed && comparison.allowed->material >= weighty_loss) {
    tell_gain(draft, *comparison.allowed);
  } else if (!tell_draw(draft, played, played.opponent())) {
    draft.show(played.line, std::min<std::size_t>(2, played.line.size()));
  }
}

/// Where the dearest man that the line wins stands at its start.
std::optional<Square> prize_of(const Payoff& gain) {
  const Haul haul = haul_of(gain);
  if (haul.taken.empty()) {
    return std::nullopt;
  }
  std::optional<Square> prize;
  std::size_t soonest = gain.line.size();
  for (const Square man : gain.line.start().board().men(opposite(gain.side), haul.taken.front())) {
    if (const auto taken = gain.line.capture_of(man, 0); taken && *taken < soonest) {
      prize = man;
      soonest = *taken;
    }
  }
  return prize;
}

void tell_missed_gain(Draft& draft, const Comparison& comparison) {
  const Branch& played = comparison.worse;
  const Payoff& gain = *comparison.missed;
  const Spot start{gain.line, 0};
  const auto prize = gain.takes_back ? gain.line[0].to : prize_of(gain);
  if (!prize || played.move().takes_on(*prize)) {
    draft.say("explain.bad.misses_gain").with({"count", gain.material});
  } else if (gain.takes_back) {
    draft.say("explain.bad.misses_recapture").man("target", start, played.opponent(), *prize).focus(0);
    draft.claim(start, that::FollowsCapture{*prize});
  } else {
    draft.say("explain.bad.misses_man").man("target", start, played.opponent(), *prize).focus(0);
  }
  draft.move("move", played.line, 0).claim({gain.line, gain.line.size()}, that::Wins{0, gain.side, gain.material});
  tell_chances(draft, played, comparison.better);
}

bool tell_spoiled_endgame(Draft& draft, const Comparison& comparison) {
  const Branch& played = comparison.worse;
  const auto had = outcome_of(comparison.better.score);
  const auto has = outcome_of(played.score);
  if (!is_endgame(played) || !had || !has || *has >= *had) {
    return false;
  }
  draft.say("explain.bad.spoils_endgame").move("move", played.line, 0);
  draft.with({"before", base::name_of(*had)}).claim({comparison.better.line, 1}, that::LeadsTo{*had});
  draft.with({"after", base::name_of(*has)}).claim({played.line, 1}, that::LeadsTo{*has});
  if (tell_opposition(draft, played, 1)) {
    return true;
  }
  if (const auto contrast = find_contrast(comparison)) {
    tell_count(draft, played, comparison.better, *contrast);
  } else {
    tell_chances(draft, played, comparison.better);
  }
  return true;
}

/// The reply attacks the piece that has just moved, and the line moves it again without taking anything.
bool tell_lost_time(Draft& draft, const Branch& played) {
  const tactics::Line& line = played.line;
  const Square piece = played.move().to;
  if (!line.has(2) || played.move().role == chess::Role::pawn || played.move().is_forcing() || line[1].is_forcing() ||
      line[2].from != piece || line[2].is_forcing() ||
      !line[1].after.board().attacks_from(line[1].to).contains(piece) || material_at_risk(line[1].after, piece) == 0) {
    return false;
  }
  const Spot chased{line, 2};
  draft.say("explain.bad.loses_time").move("move", line, 0).move("reply", line, 1).move("retreat", line, 2).focus(2);
  draft.man("piece", chased, played.mover(), piece).claim(chased, that::Attacks{line[1].to, piece});
  draft.claim(chased, that::Winnable{piece});
  return true;
}

void tell_positional(Draft& draft, const Comparison& comparison) {
  if (const auto contrast = find_contrast(comparison)) {
    tell_drawback(draft, comparison, *contrast);
    return;
  }
  if (!tell_lost_time(draft, comparison.worse)) {
    draft.say("explain.bad.unclear").move("move", comparison.worse.line, 0);
  }
  tell_chances(draft, comparison.worse, comparison.better);
}

Cause tell_fault(Draft& draft, const Comparison& comparison) {
  const auto& [better, played, missed, allowed] = comparison;
  if (missed && missed->mates && !played.score.is_mating()) {
    tell_missed_mate(draft, comparison);
    return Cause::missed_mate;
  }
  if (allowed && allowed->mates) {
    tell_allowed_mate(draft, comparison);
    return Cause::allowed_mate;
  }
  if (allowed && (!missed || allowed->material >= std::min(missed->material, weighty_loss))) {
    return tell_loss(draft, *allowed);
  }
  if (tell_draw(draft, played, played.opponent())) {
    return is_endgame(played) ? Cause::spoiled_endgame : Cause::allowed_tactic;
  }
  if (missed) {
    tell_missed_gain(draft, comparison);
    return Cause::missed_tactic;
  }
  if (tell_spoiled_endgame(draft, comparison)) {
    return Cause::spoiled_endgame;
  }
  tell_positional(draft, comparison);
  return Cause::positional;
}

}  // namespace

Fault find_fault(const Comparison& comparison) {
  Draft draft;
  const Cause cause = tell_fault(draft, comparison);
  return {cause, draft.focus(1).finish(comparison.worse.start())};
}

}  // namespace takeback::explain
