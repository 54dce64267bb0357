#include "game/date.hpp"

#include <gtest/gtest.h>

namespace takeback::game {
namespace {

std::string span_of(std::string_view text) {
  const auto date = Date::parse(text);
  return date ? Date::at(date->earliest()).iso_time().value_or("") + " " +
                    Date::at(date->latest()).iso_time().value_or("")
              : "none";
}

TEST(Date, APartialOneSpansItsYearOrMonth) {
  EXPECT_EQ(span_of("2024.03.09"), "2024-03-09T00:00:00Z 2024-03-09T23:59:59Z");
  EXPECT_EQ(span_of("2024-02"), "2024-02-01T00:00:00Z 2024-02-29T23:59:59Z");
  EXPECT_EQ(span_of("1851.??.??"), "1851-01-01T00:00:00Z 1851-12-31T23:59:59Z");
}

TEST(Date, AnImpossibleOneIsNone) {
  for (const std::string_view text : {"", "????.??.??", "2023.02.29", "2024.13.01", "yesterday"}) {
    EXPECT_EQ(span_of(text), "none") << text;
  }
}

TEST(Date, InventsNoDayOrTime) {
  EXPECT_EQ(Date::parse("2024.03.??").value_or(Date()).iso_day(), std::nullopt);
  EXPECT_EQ(Date::parse("2024.03.09").value_or(Date()).iso_time(), std::nullopt);
  EXPECT_EQ(Date::at(std::chrono::sys_seconds(std::chrono::seconds(1'000'000'000))).iso_time(), "2001-09-09T01:46:40Z");
}

}  // namespace
}  // namespace takeback::game
