#include "app/access/login_throttle.hpp"

#include <algorithm>

namespace takeback::app {
namespace {

std::chrono::seconds wait_at_pace(LoginThrottle::Pace pace, LoginThrottle::Clock::time_point clear_at,
                                  LoginThrottle::Clock::time_point now) {
  const auto debt = std::chrono::ceil<std::chrono::seconds>(std::max(clear_at, now) - now);
  return std::max(debt - (pace.burst - 1) * pace.interval, std::chrono::seconds(0));
}

}  // namespace

std::chrono::seconds LoginThrottle::wait_for(const Claimant& claimant, Clock::time_point now) const {
  const auto own = clear_at_.find(claimant.name);
  const std::chrono::seconds wait = wait_at_pace(pace_of_each, own == clear_at_.end() ? now : own->second, now);
  return claimant.has_logged_in_before ? wait
                                       : std::max(wait, wait_at_pace(pace_of_strangers, strangers_clear_at_, now));
}

void LoginThrottle::count_failure(const Claimant& claimant, Clock::time_point now) {
  std::erase_if(clear_at_, [&](const auto& entry) { return entry.second <= now; });
  clear_at_.emplace(claimant.name, now).first->second += pace_of_each.interval;
  if (!claimant.has_logged_in_before) {
    strangers_clear_at_ = std::max(strangers_clear_at_, now) + pace_of_strangers.interval;
  }
}

void LoginThrottle::count_success(const Claimant& claimant) { clear_at_.erase(claimant.name); }

}  // namespace takeback::app
