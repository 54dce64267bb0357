#include "explain/why_best.hpp"

#include <optional>

#include "chess/exchange.hpp"
#include "explain/board_reasons.hpp"
#include "explain/contrast.hpp"
#include "explain/motif_sentences.hpp"
#include "explain/results.hpp"
#include "review/phase.hpp"

namespace takeback::explain {
namespace {

using tactics::Step;

/// A sacrifice gives up this much by exchange, and is called one if it comes out so far ahead.
constexpr int least_offer = 2;
constexpr int least_return = 3;

void tell_mate(Draft& draft, const Branch& branch, const Payoff& mate) {
  if (branch.move().after.is_checkmate()) {
    draft.say("explain.best.checkmate").move("move", branch.line, 0);
    draft.claim({branch.line, 1}, that::Ends{chess::Ending::checkmate});
  } else {
    draft.say("explain.best.mates").move("move", branch.line, 0);
    quote_mate(draft, branch, mate);
  }
  tell_motif(draft, mate);
}

void tell_capture(Draft& draft, const Payoff& gain) {
  const Step& capture = gain.line[0];
  const Spot start{gain.line, 0};
  if (gain.takes_back) {
    draft.say("explain.best.takes_back").claim(start, that::FollowsCapture{capture.to});
  } else {
    draft.say("explain.best.takes");
  }
  draft.move("move", gain.line, 0).focus(0).man("target", start, opposite(gain.side), capture.captured_on);
  draft.claim({gain.line, 1}, that::Takes{capture.captured.value(), capture.captured_on});
  draft.claim({gain.line, gain.line.size()}, that::Wins{0, gain.side, gain.material});
}

bool is_sacrifice(const Payoff& gain) {
  const Step& move = gain.line[0];
  return gain.material >= least_return && gain.line.has(1) && gain.line[1].takes_on(move.to) &&
         static_exchange(move.before, move.move) <= -least_offer;
}

void tell_material(Draft& draft, const Payoff& gain) {
  const tactics::Finding* motif = telling_motif(gain);
  const bool is_plain = motif == nullptr || motif->motif == tactics::Motif::hanging_piece;
  if (gain.takes_back ||
      (gain.line.size() == 1 && gain.line[0].captured && !gain.line[0].move.promotion() && is_plain)) {
    tell_capture(draft, gain);
    return;
  }
  if (is_sacrifice(gain)) {
    const Spot offered{gain.line, 1};
    draft.say("explain.best.sacrifice").side(gain.side).man("piece", offered, gain.side, gain.line[0].to);
    draft.claim(offered, that::Winnable{gain.line[0].to});
  } else if (motif == nullptr || motif->ply > 0) {
    draft.say("explain.best.wins_material").move("move", gain.line, 0);
  }
  tell_motif(draft, gain);
  tell_gain(draft, gain);
}

bool tell_kept_result(Draft& draft, const Comparison& comparison) {
  const Branch& best = comparison.better;
  const auto kept = outcome_of(best.score);
  const auto otherwise = outcome_of(comparison.worse.score);
  if (review::phase_of(best.start().board()) != review::Phase::endgame || !kept || !otherwise || *otherwise >= *kept) {
    return false;
  }
  draft.say("explain.best.keeps_result").move("move", best.line, 0).with({"outcome", base::name_of(*kept)});
  draft.claim({best.line, 1}, that::LeadsTo{*kept});
  if (!tell_opposition(draft, best, 0)) {
    tell_chances(draft, best, comparison.worse);
  }
  return true;
}

/// Where the other move loses material or is mated, that is the difference, and no count of pawns or squares.
void tell_soundness(Draft& draft, const Comparison& comparison) {
  const Branch& best = comparison.better;
  if (comparison.allowed && comparison.allowed->mates) {
    draft.say("explain.best.avoids_mate").move("move", best.line, 0);
  } else if (comparison.allowed && material_outcome(best) >= 0) {
    draft.say("explain.best.avoids_loss").move("move", best.line, 0);
  } else if (!tell_useful_move(draft, best)) {
    draft.say("explain.best.unclear").move("move", best.line, 0);
  }
  tell_chances(draft, best, comparison.worse);
}

}  // namespace

void tell_payoff(Draft& draft, const Branch& branch, const Payoff& payoff) {
  if (payoff.mates) {
    tell_mate(draft, branch, payoff);
  } else {
    tell_material(draft, payoff);
  }
}

bool tell_reason(Draft& draft, const Comparison& comparison) {
  const Branch& best = comparison.better;
  if (comparison.missed) {
    tell_payoff(draft, best, *comparison.missed);
    return true;
  }
  if (best.score.is_mated()) {
    draft.say("explain.best.holds_out").move("move", best.line, 0).mate_distance("moves", best);
    return true;
  }
  if (tell_draw(draft, best, best.mover()) || tell_defence(draft, comparison) || tell_new_threat(draft, best) ||
      tell_kept_result(draft, comparison)) {
    return true;
  }
  const auto contrast = comparison.allowed ? std::nullopt : find_contrast(comparison);
  if (contrast) {
    tell_merit(draft, comparison, *contrast);
  }
  return contrast.has_value();
}

Explanation why_best(const Comparison& comparison) {
  Draft draft;
  if (!tell_reason(draft, comparison)) {
    tell_soundness(draft, comparison);
  }
  return draft.finish(comparison.better.start());
}

}  // namespace takeback::explain
