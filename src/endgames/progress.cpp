#include "endgames/progress.hpp"

#include <set>

#include "endgames/skill.hpp"

namespace takeback::endgames {

bool Progress::is_mastered() const { return days_solved >= mastery_days; }

Progress progress_after(std::span<const Attempt> attempts) {
  std::set<training::Day> days_solved;
  for (const Attempt& attempt : attempts) {
    if (attempt.result == Result::solved) {
      days_solved.insert(attempt.when.day);
    }
  }
  return {.attempts = static_cast<int>(attempts.size()),
          .days_solved = static_cast<int>(days_solved.size()),
          .last = attempts.empty() ? std::nullopt : std::optional(attempts.back())};
}

Urgency urgency_of(const Progress& progress, training::Day today) {
  if (progress.is_under_way) {
    return Urgency::under_way;
  }
  if (!progress.last) {
    return Urgency::untried;
  }
  if (progress.last->when.day >= today) {
    return Urgency::done_today;
  }
  if (progress.due && *progress.due <= today) {
    return Urgency::due;
  }
  return progress.is_mastered() ? Urgency::mastered : Urgency::learning;
}

}  // namespace takeback::endgames
