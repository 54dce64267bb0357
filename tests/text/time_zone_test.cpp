#include "text/time_zone.hpp"

#include <gtest/gtest.h>

namespace takeback::text {
namespace {

using namespace std::chrono_literals;
using std::chrono::local_days;
using std::chrono::sys_days;

TEST(TimeZones, AreKnownByTheirIanaNames) {
  EXPECT_EQ(TimeZone::named("Asia/Tokyo").value().name(), "Asia/Tokyo");
  EXPECT_FALSE(TimeZone::named("Asia/Atlantis"));
  EXPECT_FALSE(TimeZone::named(""));
}

TEST(TimeZones, FollowSummerTime) {
  const TimeZone berlin = TimeZone::named("Europe/Berlin").value();
  EXPECT_EQ(berlin.to_local(sys_days(2025y / 1 / 15) + 12h), local_days(2025y / 1 / 15) + 13h);
  EXPECT_EQ(berlin.to_local(sys_days(2025y / 7 / 15) + 12h), local_days(2025y / 7 / 15) + 14h);
}

TEST(TimeZones, PutOneMomentOnDifferentDays) {
  const auto moment = sys_days(2025y / 1 / 15) + 2h;
  EXPECT_EQ(TimeZone::utc().day_of(moment), local_days(2025y / 1 / 15));
  EXPECT_EQ(TimeZone::named("America/New_York").value().day_of(moment), local_days(2025y / 1 / 14));
}

TEST(TimeZones, StartADayAtItsFirstMoment) {
  EXPECT_EQ(TimeZone::named("Asia/Kolkata").value().start_of(local_days(2025y / 1 / 15)),
            sys_days(2025y / 1 / 14) + 18h + 30min);
  // São Paulo's clocks went from midnight to one on that day, from three hours behind UTC to two.
  EXPECT_EQ(TimeZone::named("America/Sao_Paulo").value().start_of(local_days(2018y / 11 / 4)),
            sys_days(2018y / 11 / 4) + 3h);
}

}  // namespace
}  // namespace takeback::text
