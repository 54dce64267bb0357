#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace takeback::app {

/// How fast one job works, with recent games counting most, since the load on the machine changes.
/// Work is in any unit that is proportional to time.
class AnalysisPace {
public:
  using Seconds = std::chrono::duration<double>;

  void note(std::uint64_t work, Seconds time) {
    work_ = (work_ * memory) + static_cast<double>(work);
    seconds_ = (seconds_ * memory) + time.count();
  }

  /// For so many jobs, beside what other machines do in a second. Unknown until the pace of either is known.
  [[nodiscard]] std::optional<double> seconds_for(std::uint64_t work, int jobs, double elsewhere = 0) const {
    const double per_second = (work_ > 0 ? jobs * work_ / seconds_ : 0) + elsewhere;
    return per_second > 0 ? std::optional(static_cast<double>(work) / per_second) : std::nullopt;
  }

private:
  static constexpr double memory = 0.97;

  double work_ = 0;
  double seconds_ = 0;
};

}  // namespace takeback::app
