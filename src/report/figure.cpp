#include "report/figure.hpp"

#include <algorithm>
#include <cmath>

#include "report/thresholds.hpp"

namespace takeback::report {

int Figure::missing() const { return std::max(0, definition_of(metric).minimum - static_cast<int>(denominator)); }

Confidence Figure::confidence() const {
  const double multiple = denominator / definition_of(metric).minimum;
  if (!value) {
    return Confidence::insufficient;
  }
  if (multiple >= high_confidence) {
    return Confidence::high;
  }
  return multiple >= medium_confidence ? Confidence::medium : Confidence::low;
}

Interval wilson_interval(double successes, double trials) {
  constexpr double z_squared = interval_z * interval_z;
  const double centre = (successes + (z_squared / 2)) / (trials + z_squared);
  const double arm =
      interval_z * std::sqrt((successes * (trials - successes) / trials) + (z_squared / 4)) / (trials + z_squared);
  return {.low = std::max(0.0, centre - arm), .high = std::min(1.0, centre + arm)};
}

Figure difference(const Figure& one, const Figure& other) {
  const Figure& smaller = one.denominator <= other.denominator ? one : other;
  Figure result{
      .metric = one.metric, .numerator = smaller.numerator, .denominator = smaller.denominator, .is_difference = true};
  if (!one.value || !other.value) {
    return result;
  }
  const double value = *one.value - *other.value;
  result.value = value;
  if (one.cautious && other.cautious) {
    // Newcombe's method: each arm combines the two arms that would move the difference its way.
    result.interval = {.low = value - std::hypot(*one.value - one.cautious->low, other.cautious->high - *other.value),
                       .high = value + std::hypot(one.cautious->high - *one.value, *other.value - other.cautious->low)};
    result.cautious = result.interval;
  }
  return result;
}

double edge_of(const Figure& difference) {
  if (!difference.value || !difference.cautious) {
    return 0;
  }
  const double value = *difference.value;
  const double arm = value > 0 ? value - difference.cautious->low : difference.cautious->high - value;
  const double edge = arm > 0 ? value / arm : 0;
  return definition_of(difference.metric).better == Better::lower ? -edge : edge;
}

char grade_of(double score) {
  // 0.55 * 100 is not exactly 55.
  constexpr double rounding = 1e-9;
  const auto missed =
      std::ranges::count_if(grade_percents, [&](int least) { return (score * 100) + rounding < least; });
  return static_cast<char>('A' + missed);
}

}  // namespace takeback::report
