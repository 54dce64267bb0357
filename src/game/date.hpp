#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace takeback::game {

/// When a game began, as far as that is known: old records give only a year or a month. UTC for online games.
struct Date {
  static Date at(std::chrono::sys_seconds instant);

  /// Reads 2024-03-09 or 2024.03.09; month and day may be missing or question marks. Impossible dates give nothing.
  static std::optional<Date> parse(std::string_view text);

  /// The first and the last moment that it can mean.
  [[nodiscard]] std::chrono::sys_seconds earliest() const;
  [[nodiscard]] std::chrono::sys_seconds latest() const;
  /// 2024-03-09, if the day is known.
  [[nodiscard]] std::optional<std::string> iso_day() const;
  /// 2024-03-09T18:05:00Z, if the time is known.
  [[nodiscard]] std::optional<std::string> iso_time() const;

  bool operator==(const Date&) const = default;

  int year = 0;
  std::optional<int> month;
  std::optional<int> day;                           ///< Only with a month.
  std::optional<std::chrono::seconds> time_of_day;  ///< Only with a day.
};

}  // namespace takeback::game
