#include "training/schedule.hpp"

#include <algorithm>

namespace takeback::training {

std::optional<Mastery> mastery_after(CardKind kind, std::span<const Recall> reviews) {
  if (reviews.empty()) {
    return std::nullopt;
  }
  Mastery mastery;
  for (const auto& [grade, when] : reviews) {
    const bool is_first = mastery.reviews == 0;
    mastery.memory = is_first ? first_memory(grade) : next_memory(mastery.memory, grade, when.day - mastery.last.day);
    // Someone who travels west can live through a day twice.
    mastery.last = {.at = when.at, .day = is_first ? when.day : std::max(when.day, mastery.last.day)};
    ++mastery.reviews;
    mastery.failures += grade == Grade::failed ? 1 : 0;
  }
  if (!is_one_off(kind) || reviews.back().grade == Grade::failed) {
    mastery.due = mastery.last.day + interval_of(mastery.memory);
  }
  return mastery;
}

int streak_of(std::span<const Day> days, Day today) {
  constexpr std::chrono::days one_day{1};
  int streak = 0;
  Day later = today;
  for (const Day day : days) {
    if (day < later - one_day) {
      break;
    }
    ++streak;
    later = day;
  }
  return streak;
}

}  // namespace takeback::training
