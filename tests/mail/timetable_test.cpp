#include "mail/timetable.hpp"

#include <map>

#include <gmock/gmock.h>

namespace takeback::mail {
namespace {

using namespace std::chrono_literals;
using library::MailDays;
using std::chrono::sys_days;
using training::Day;

library::Subscription since_2029(library::MailSchedule schedule) {
  return {.schedule = std::move(schedule), .since = sys_days(2029y / 12 / 1)};
}

TEST(Timetable, AMailIsOwedFromItsLocalHour) {
  const auto tokyo = since_2029({.hour = 7, .time_zone = "Asia/Tokyo"});
  EXPECT_EQ(day_owed(tokyo, sys_days(2030y / 1 / 9) + 21h + 59min), std::nullopt);
  EXPECT_EQ(day_owed(tokyo, sys_days(2030y / 1 / 9) + 22h), Day(2030y / 1 / 10));
  EXPECT_EQ(next_day(tokyo.schedule, sys_days(2030y / 1 / 9) + 21h), Day(2030y / 1 / 10));
  EXPECT_EQ(next_day(tokyo.schedule, sys_days(2030y / 1 / 9) + 22h), Day(2030y / 1 / 11));
}

TEST(Timetable, AMissedMailIsOwedUntilTheNextIsNear) {
  const auto evening = since_2029({.hour = 18});
  EXPECT_EQ(day_owed(evening, sys_days(2030y / 1 / 10) + 9h), Day(2030y / 1 / 9));
  EXPECT_EQ(day_owed(evening, sys_days(2030y / 1 / 10) + 14h), std::nullopt);

  // The 6th of January 2030 is a Sunday.
  const auto weekly = since_2029({.days = MailDays::sunday, .hour = 9});
  EXPECT_EQ(day_owed(weekly, sys_days(2030y / 1 / 6) + 8h), std::nullopt);
  EXPECT_EQ(day_owed(weekly, sys_days(2030y / 1 / 10)), Day(2030y / 1 / 6));
  EXPECT_EQ(next_day(weekly.schedule, sys_days(2030y / 1 / 10)), Day(2030y / 1 / 13));
}

TEST(Timetable, NothingIsOwedWhileOffOrFromBeforeTheStart) {
  library::Subscription subscription{.schedule = {.hour = 7}, .since = sys_days(2030y / 1 / 10) + 8h};
  EXPECT_EQ(day_owed(subscription, sys_days(2030y / 1 / 10) + 9h), std::nullopt);
  EXPECT_EQ(day_owed(subscription, sys_days(2030y / 1 / 11) + 9h), Day(2030y / 1 / 11));
  subscription.is_on = false;
  EXPECT_EQ(day_owed(subscription, sys_days(2030y / 1 / 11) + 9h), std::nullopt);
}

TEST(Timetable, EachDayOfAYearHasOneMailThoughTheClocksChangeAtItsHour) {
  const auto berlin = since_2029({.hour = 2, .time_zone = "Europe/Berlin"});
  std::map<Day, std::chrono::sys_seconds> first_owed;
  for (std::chrono::sys_seconds now = sys_days(2030y / 1 / 1); now < sys_days(2031y / 1 / 1); now += 1h) {
    if (const auto day = day_owed(berlin, now)) {
      first_owed.emplace(*day, now);
    }
  }
  EXPECT_EQ(first_owed.size(), 365);
  // On the first of these days 2:00 never comes, and on the second it comes twice.
  EXPECT_EQ(first_owed.at(Day(2030y / 3 / 31)), sys_days(2030y / 3 / 31) + 1h);
  EXPECT_EQ(first_owed.at(Day(2030y / 10 / 27)), sys_days(2030y / 10 / 27) + 0h);
}

TEST(Timetable, ThePauseAfterAFailureDoublesUpToFourHours) {
  const std::chrono::sys_seconds at = sys_days(2030y / 1 / 1);
  for (const auto& [attempts, pause] : {std::pair(1, 5min), {2, 10min}, {6, 160min}, {7, 240min}, {9999, 240min}}) {
    EXPECT_TRUE(is_pausing_after({.at = at, .attempts = attempts}, at + pause - 1s));
    EXPECT_FALSE(is_pausing_after({.at = at, .attempts = attempts}, at + pause));
  }
  EXPECT_FALSE(is_pausing_after({.at = at}, at - 1h)) << "the clock was set back";
}

}  // namespace
}  // namespace takeback::mail
