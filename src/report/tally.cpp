#include "report/tally.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace takeback::report {
namespace {

/// Student's counterpart of `interval_z`, by the Cornish-Fisher series. That falls short for the first two.
double student_t(int freedom) {
  if (freedom <= 2) {
    return freedom == 1 ? 12.706 : 4.303;
  }
  const double n = freedom;
  return interval_z + (2.37227 / n) + (2.82250 / (n * n)) + (2.55585 / (n * n * n));
}

double greatest_value(const Definition& definition) {
  if (definition.unit == Unit::percent || definition.unit == Unit::per_hundred) {
    return 1;
  }
  return definition.unit == Unit::accuracy ? 100 : std::numeric_limits<double>::max();
}

void shift(std::optional<Interval>& interval, double by) {
  if (interval) {
    interval = {.low = interval->low + by, .high = interval->high + by};
  }
}

}  // namespace

Part telling_part(const Evidence& evidence) {
  const Part telling = definition_of(evidence.figure.metric).telling;
  return std::ranges::count(evidence.observations, telling, part_of) > 0 ? telling : Part::all;
}

void Tally::close_game() {
  const auto [numerator, denominator] = std::exchange(current_, {});
  if (denominator == 0) {
    return;
  }
  totals_.numerator += numerator;
  totals_.denominator += denominator;
  squares_.numerator += numerator * numerator;
  squares_.denominator += denominator * denominator;
  products_ += numerator * denominator;
  ++games_;
}

std::optional<Interval> Tally::interval_over_games(double mean) const {
  if (games_ < 2) {
    return std::nullopt;
  }
  // The sum over games of (numerator - mean * denominator) squared.
  const double scatter = squares_.numerator - (2 * mean * products_) + (mean * mean * squares_.denominator);
  const double arm =
      student_t(games_ - 1) * std::sqrt(std::max(0.0, scatter) * games_ / (games_ - 1)) / totals_.denominator;
  return Interval{.low = std::max(0.0, mean - arm),
                  .high = std::min(greatest_value(definition_of(metric_)), mean + arm)};
}

Figure Tally::figure() const {
  Tally closed = *this;
  closed.close_game();
  const auto [numerator, denominator] = closed.totals_;
  Figure figure{.metric = metric_,
                .id = id_,
                .numerator = numerator,
                .denominator = denominator,
                .is_difference = baseline_.has_value()};
  if (figure.missing() > 0) {
    return figure;
  }
  const double mean = numerator / denominator;
  figure.value = mean - baseline_.value_or(0);
  figure.interval = figure.cautious = closed.interval_over_games(mean);
  if (definition_of(metric_).statistic == Statistic::share) {
    const Interval wilson = wilson_interval(numerator, denominator);
    figure.interval = wilson;
    if (figure.cautious) {
      figure.cautious = {.low = std::min(wilson.low, figure.cautious->low),
                         .high = std::max(wilson.high, figure.cautious->high)};
    }
  }
  shift(figure.interval, -baseline_.value_or(0));
  shift(figure.cautious, -baseline_.value_or(0));
  return figure;
}

}  // namespace takeback::report
