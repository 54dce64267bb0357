#pragma once

#include <chrono>
#include <optional>

#include "library/mailing.hpp"
#include "text/time_zone.hpp"

// Which mail is due when. A mail is known by its day on the player's own calendar, so a clock that goes back, or an
// hour that comes twice, brings no second one.
namespace takeback::mail {

/// A mail whose hour was missed is sent late, unless the next is as near as this.
inline constexpr std::chrono::hours least_gap{4};

/// After a failure the server waits so long, and twice as long after each further one.
inline constexpr std::chrono::minutes first_pause{5};
inline constexpr std::chrono::minutes longest_pause = std::chrono::hours(4);

std::chrono::days period_of(const library::MailSchedule& schedule);

/// UTC, if this machine does not know the zone.
text::TimeZone zone_of(const library::MailSchedule& schedule);

/// The day of the latest mail whose hour has come, whether or not it has been sent.
std::optional<training::Day> day_owed(const library::Subscription& subscription, std::chrono::sys_seconds now);

/// The day of the first mail whose hour has not come.
training::Day next_day(const library::MailSchedule& schedule, std::chrono::sys_seconds now);

bool is_pausing_after(const library::Mailing& failure, std::chrono::sys_seconds now);

}  // namespace takeback::mail
