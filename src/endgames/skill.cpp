#include "endgames/skill.hpp"

#include <algorithm>
#include <cmath>

namespace takeback::endgames {
namespace {

constexpr double percent = 100;
constexpr int halvings = 30;

/// The posterior's distribution function. For whole weights it is the chance that more than `passed` of `weight` + 1
/// trials succeed, each with chance `x`. The terms are built as logarithms, since a long history would underflow.
double posterior_below(double x, int passed, int weight) {
  const int trials = weight + 1;
  const double log_odds = std::log(x / (1 - x));
  double log_term = trials * std::log1p(-x);
  double at_most = 0;
  for (int successes = 0; successes <= passed; ++successes) {
    at_most += std::exp(log_term);
    log_term += std::log(static_cast<double>(trials - successes) / (successes + 1)) + log_odds;
  }
  return 1 - at_most;
}

double quantile(double share, int passed, int weight) {
  double low = 0;
  double high = 1;
  for (int step = 0; step < halvings; ++step) {
    const double middle = (low + high) / 2;
    (posterior_below(middle, passed, weight) < share ? low : high) = middle;
  }
  return low;
}

}  // namespace

std::optional<Estimate> estimate_of(const Evidence& evidence) {
  const int passed = evidence.passed();
  const int weight = evidence.weight();
  const double tail = (1 - range_share) / 2;
  const Estimate estimate{.value = percent * (passed + 1) / (weight + 2),
                          .low = percent * quantile(tail, passed, weight),
                          .high = percent * quantile(1 - tail, passed, weight)};
  return weight >= least_weight && estimate.high - estimate.low <= widest_range ? std::optional(estimate)
                                                                                : std::nullopt;
}

int attempts_needed(const Evidence& evidence) {
  if (estimate_of(evidence)) {
    return 0;
  }
  Evidence failed = evidence;
  ++failed.attempts;
  Evidence solved = failed;
  ++solved.attempts_solved;
  return 1 + std::max(attempts_needed(failed), attempts_needed(solved));
}

double FamilyRecord::bonus() const { return std::min(greatest_bonus, bonus_per_position * unmastered); }

Focus focus_of(std::span<const FamilyRecord> records, int aim) {
  Focus focus;
  std::optional<double> greatest_need;
  int most_spoiled = 0;
  for (const FamilyRecord& record : records) {
    const int spoiled = record.evidence.games - record.evidence.games_held;
    if (const auto estimate = estimate_of(record.evidence)) {
      if (const double need = aim - estimate->value + record.bonus(); !greatest_need || need > *greatest_need) {
        greatest_need = need;
        focus = {record.family, FocusReason::greatest_need};
      }
    } else if (!greatest_need && spoiled > most_spoiled) {
      most_spoiled = spoiled;
      focus = {record.family, FocusReason::most_spoiled};
    }
  }
  return focus;
}

}  // namespace takeback::endgames
