#pragma once

#include <optional>
#include <vector>

#include "report/leaks.hpp"

// The one habit to take into the next games, and what came of the last.
namespace takeback::report {

struct Suggestion {
  bool operator==(const Suggestion&) const = default;

  Habit habit{};
  std::vector<Sentence> reason;
};

/// To slow down, if the costliest leak is hasty and games are lost with time to spare. Otherwise it is aimed at the
/// costliest leak that is the player's own, or else at the costliest. There is none without a leak.
std::optional<Suggestion> suggest_habit(const Study& study, const Leaks& found);

struct HabitTrial {
  bool operator==(const HabitTrial&) const = default;

  Resolution resolution;
  std::vector<int> lapses;  ///< In each of its games so far, the earliest first.
  bool is_over = false;
  Figure before;  ///< Lapses a game, like the next.
  Figure during;
  std::vector<Sentence> outcome;
};

/// Its games are the first that were begun after the resolution, among those that count for leaks.
HabitTrial follow_habit(const Study& study, const Resolution& resolution);

}  // namespace takeback::report
