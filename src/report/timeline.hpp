#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "report/card.hpp"
#include "report/study.hpp"

namespace takeback::report {

/// Rating, accuracy and blunders over time. Each point is a run of games, since a calendar's months may be empty.
/// A line that would have fewer than three points is left out.
std::vector<Table> rating_lines(const Study& study);
Table accuracy_line(const Study& study);
Table blunder_line(const Study& study);

struct ActiveDay {
  bool operator==(const ActiveDay&) const = default;

  std::chrono::local_days day;
  int games = 0;
  int exercises = 0;
};

inline constexpr std::chrono::weeks calendar_span{26};

/// The days with play or training, the earliest first, within `calendar_span` of the latest.
std::vector<ActiveDay> calendar_of(const PlayerHistory& history);

/// 2024-03-09
std::string iso_day(std::chrono::local_days day);

}  // namespace takeback::report
