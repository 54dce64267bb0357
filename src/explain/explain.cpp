#include "explain/explain.hpp"

#include <utility>

#include "explain/evidence.hpp"
#include "explain/praise.hpp"
#include "explain/why_bad.hpp"
#include "explain/why_best.hpp"
#include "tactics/motifs.hpp"
#include "tactics/tactic.hpp"

namespace takeback::explain {
namespace {

using review::Label;

std::optional<chess::Role> headline_role(const Payoff& payoff) {
  return payoff.findings.empty() ? std::nullopt : std::optional(payoff.findings.front().role);
}

Commentary comment_on_good_move(const Evidence& evidence, const review::Verdict& verdict) {
  Commentary commentary;
  if (verdict.label == Label::brilliant) {
    commentary.why_best = praise_sacrifice(evidence.played);
  } else if (verdict.label == Label::great && evidence.second) {
    commentary.why_best = praise_only_move(compare(evidence.best, *evidence.second));
  } else if (evidence.played.score.is_mating() && evidence.played.score < evidence.best.score) {
    commentary.why_best = name_faster_mate(evidence.best, evidence.played);
  }
  // The move's own line is read: in a won position, one that ignores the tactic may lose nothing either.
  if (const auto tactic = verdict.loss() <= found_tolerance ? find_tactic(evidence.played.line) : std::nullopt) {
    commentary.found = tactics::motifs_of(tactic->findings);
    commentary.gains = true;
  }
  return commentary;
}

}  // namespace

Commentary comment_on(const chess::History& history, const facts::GameFacts& facts, std::size_t index,
                      const std::optional<review::Verdict>& verdict) {
  if (!verdict || !is_graded(verdict->label)) {
    return {};
  }
  if (is_error(verdict->label) || verdict->label == Label::inaccuracy) {
    return criticise(history, facts, index);
  }
  const auto evidence = gather_evidence(history, facts, index);
  return evidence ? comment_on_good_move(*evidence, *verdict) : Commentary();
}

Commentary criticise(const chess::History& history, const facts::GameFacts& facts, std::size_t index) {
  const auto evidence = gather_evidence(history, facts, index);
  if (!evidence || evidence->played.move().move == evidence->best.move().move) {
    return {};
  }
  const Comparison comparison = compare(evidence->best, evidence->played);
  auto [cause, why_bad] = find_fault(comparison);
  Commentary commentary{.cause = cause, .why_bad = std::move(why_bad), .why_best = why_best(comparison)};
  if (comparison.missed) {
    commentary.missed = tactics::motifs_of(comparison.missed->findings);
    commentary.missed_with = headline_role(*comparison.missed);
  }
  if (comparison.allowed) {
    commentary.allowed = tactics::motifs_of(comparison.allowed->findings);
    commentary.allowed_with = headline_role(*comparison.allowed);
  }
  return commentary;
}

}  // namespace takeback::explain
