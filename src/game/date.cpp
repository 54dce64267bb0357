#include "game/date.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"

namespace takeback::game {
namespace {

constexpr std::size_t year_digits = 4;
constexpr int months_in_a_year = 12;

std::chrono::year_month_day first_day(const Date& date) {
  return std::chrono::year(date.year) / date.month.value_or(1) / date.day.value_or(1);
}

/// Reads a month or a day. False if the text is neither a small number nor marked as unknown.
bool read_date_part(std::string_view text, std::optional<int>& part) {
  part = base::parse_number<int>(text);
  if (part == 0) {
    part.reset();
    return true;
  }
  return part ? text.size() <= 2 && *part > 0 : std::ranges::all_of(text, [](char c) { return c == '?'; });
}

}  // namespace

Date Date::at(std::chrono::sys_seconds instant) {
  const auto midnight = std::chrono::floor<std::chrono::days>(instant);
  const std::chrono::year_month_day date(midnight);
  return {.year = static_cast<int>(date.year()),
          .month = static_cast<int>(static_cast<unsigned>(date.month())),
          .day = static_cast<int>(static_cast<unsigned>(date.day())),
          .time_of_day = instant - midnight};
}

std::optional<Date> Date::parse(std::string_view text) {
  auto parts = base::split(text, text.size() > year_digits ? text[year_digits] : '.');
  if (parts.size() > 3 || parts[0].size() != year_digits) {
    return std::nullopt;
  }
  parts.resize(3);
  Date date{.year = base::parse_number<int>(parts[0]).value_or(0)};
  if (date.year <= 0 || !read_date_part(parts[1], date.month) || !read_date_part(parts[2], date.day)) {
    return std::nullopt;
  }
  if (!date.month) {
    date.day.reset();
  }
  return first_day(date).ok() ? std::optional(date) : std::nullopt;
}

std::chrono::sys_seconds Date::earliest() const {
  return std::chrono::sys_days(first_day(*this)) + time_of_day.value_or(std::chrono::seconds(0));
}

std::chrono::sys_seconds Date::latest() const {
  using namespace std::chrono_literals;
  const auto last_month = std::chrono::year(year) / month.value_or(months_in_a_year);
  const std::chrono::sys_days last_day = day ? last_month / *day : last_month / std::chrono::last;
  return last_day + time_of_day.value_or(24h - 1s);
}

std::optional<std::string> Date::iso_day() const {
  if (!month || !day) {
    return std::nullopt;
  }
  return fmt::format("{:04}-{:02}-{:02}", year, *month, *day);
}

std::optional<std::string> Date::iso_time() const {
  const auto date = iso_day();
  if (!date || !time_of_day) {
    return std::nullopt;
  }
  const std::chrono::hh_mm_ss time(*time_of_day);
  return fmt::format("{}T{:02}:{:02}:{:02}Z", *date, time.hours().count(), time.minutes().count(),
                     time.seconds().count());
}

}  // namespace takeback::game
