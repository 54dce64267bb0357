#pragma once

#include <chrono>
#include <map>
#include <string>

namespace takeback::app {

/// Who is trying a password.
struct Claimant {
  std::string name;  ///< Its address, or the mark of its browser.
  bool has_logged_in_before = false;
};

/// Slows guessing down, for each claimant and for all strangers together. Only a wrong password counts: a try that was
/// turned away adds nothing, so no wait exceeds a minute. Strangers cannot hold up a browser that has logged in before.
class LoginThrottle {
public:
  using Clock = std::chrono::steady_clock;

  /// So many wrong passwords in a row, and then one in each interval.
  struct Pace {
    int burst = 0;
    std::chrono::seconds interval{};
  };
  static constexpr Pace pace_of_each{5, std::chrono::seconds(60)};
  static constexpr Pace pace_of_strangers{20, std::chrono::seconds(6)};

  /// Zero if the claimant may try now.
  [[nodiscard]] std::chrono::seconds wait_for(const Claimant& claimant, Clock::time_point now) const;

  void count_failure(const Claimant& claimant, Clock::time_point now);
  void count_success(const Claimant& claimant);

private:
  // Each failure is a debt of one interval. These are the moments when all will have been paid.
  std::map<std::string, Clock::time_point> clear_at_;
  Clock::time_point strangers_clear_at_ = Clock::time_point::min();
};

}  // namespace takeback::app
