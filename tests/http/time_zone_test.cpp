#include "http/time_zone.hpp"

#include <gtest/gtest.h>

#include "support/errors.hpp"

namespace takeback::http {
namespace {

TEST(ApiTimeZone, ComesFromTheQueryThenTheHeaderThenTheServer) {
  const app::Settings settings{.time_zone = text::TimeZone::named("Asia/Tokyo").value()};
  Request request;
  request.headers["time-zone"] = "Asia/Atlantis";
  EXPECT_EQ(time_zone_of(request, settings).name(), "Asia/Tokyo");
  request.headers["time-zone"] = "Europe/Paris";
  EXPECT_EQ(time_zone_of(request, settings).name(), "Europe/Paris");
  request.query["time_zone"] = "Africa/Cairo";
  EXPECT_EQ(time_zone_of(request, settings).name(), "Africa/Cairo");
  request.query["time_zone"] = "Asia/Atlantis";
  EXPECT_EQ(test::problem_of([&] { time_zone_of(request, settings); }), "http.not_a_choice");
}

}  // namespace
}  // namespace takeback::http
