#include "explain/praise.hpp"

#include <algorithm>

#include "explain/motif_sentences.hpp"
#include "explain/results.hpp"
#include "explain/threats.hpp"
#include "explain/why_best.hpp"

namespace takeback::explain {
namespace {

void tell_refutation(Draft& draft, const Branch& second, const Payoff& loss) {
  if (loss.mates) {
    quote_mate(draft.say("explain.bad.allows_mate").move("move", second.line, 0), second, loss);
  } else {
    draft.say("explain.bad.loses_material").move("move", second.line, 0);
    tell_gain(draft, loss);
  }
}

}  // namespace

Explanation praise_sacrifice(const Branch& played) {
  constexpr std::size_t quoted_plies = 6;
  const Spot after{played.line, 1};
  Draft draft;
  if (const auto offered = most_at_risk(after.position(), played.mover())) {
    draft.say("explain.praise.sacrifice").move("move", played.line, 0).focus(1);
    draft.man("piece", after, played.mover(), *offered).claim(after, that::Winnable{*offered});
    draft.claim(after, that::Attacks{cheapest_attacker(after.position(), *offered).value(), *offered});
  }
  const auto payoff = movers_payoff(played);
  if (payoff && payoff->mates) {
    tell_payoff(draft, played, *payoff);
  } else if (payoff && payoff->line.size() > 1) {
    tell_motif(draft, *payoff);
    tell_gain(draft, *payoff);
  } else {
    draft.say("explain.praise.sound").moves(played.line, 0, std::min(quoted_plies, played.line.size()));
    draft.side(played.mover()).chances("percent", played);
  }
  return draft.finish(played.start());
}

Explanation praise_only_move(const Comparison& comparison) {
  const Branch& played = comparison.better;
  Draft draft;
  draft.say("explain.praise.only_move").move("move", played.line, 0).move("second", comparison.worse.line, 0);
  draft.side(played.mover()).chances("percent", comparison.worse).chances("instead", played);
  if (!tell_reason(draft, comparison) && comparison.allowed) {
    tell_refutation(draft, comparison.worse, *comparison.allowed);
  }
  return draft.finish(played.start());
}

Explanation name_faster_mate(const Branch& best, const Branch& played) {
  Draft draft;
  draft.show(best.line, 1);
  draft.say("explain.praise.slower_mate").move("move", played.line, 0).mate_distance("moves", played);
  tell_payoff(draft, best, movers_payoff(best).value());
  return draft.finish(best.start());
}

}  // namespace takeback::explain
