#include "mail/timetable.hpp"

#include <algorithm>

namespace takeback::mail {
namespace {

using library::MailDays;
using library::MailSchedule;

/// Local times are compared, so an hour that the clocks skip has come once they show a later one.
training::Day latest_day(const MailSchedule& schedule, std::chrono::local_seconds now) {
  const training::Day day = std::chrono::floor<std::chrono::days>(now - std::chrono::hours(schedule.hour));
  if (schedule.days == MailDays::daily) {
    return day;
  }
  return day - (std::chrono::weekday(day) - std::chrono::weekday(static_cast<unsigned>(schedule.days)));
}

}  // namespace

std::chrono::days period_of(const MailSchedule& schedule) {
  return schedule.days == MailDays::daily ? std::chrono::days(1) : std::chrono::weeks(1);
}

text::TimeZone zone_of(const MailSchedule& schedule) {
  return text::TimeZone::named(schedule.time_zone).value_or(text::TimeZone::utc());
}

std::optional<training::Day> day_owed(const library::Subscription& subscription, std::chrono::sys_seconds now) {
  const MailSchedule& schedule = subscription.schedule;
  const text::TimeZone zone = zone_of(schedule);
  const std::chrono::local_seconds local_now = zone.to_local(now);
  const training::Day day = latest_day(schedule, local_now);
  const auto hour = day + std::chrono::hours(schedule.hour);
  const bool is_owed = subscription.is_on && hour > zone.to_local(subscription.since) &&
                       hour + period_of(schedule) - local_now > least_gap;
  return is_owed ? std::optional(day) : std::nullopt;
}

training::Day next_day(const MailSchedule& schedule, std::chrono::sys_seconds now) {
  return latest_day(schedule, zone_of(schedule).to_local(now)) + period_of(schedule);
}

bool is_pausing_after(const library::Mailing& failure, std::chrono::sys_seconds now) {
  std::chrono::minutes pause = first_pause;
  for (int attempt = 1; attempt < failure.attempts && pause < longest_pause; ++attempt) {
    pause *= 2;
  }
  return failure.at <= now && now < failure.at + std::min(pause, longest_pause);
}

}  // namespace takeback::mail
