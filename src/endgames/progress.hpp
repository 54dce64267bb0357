#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "endgames/result.hpp"
#include "training/schedule.hpp"

namespace takeback::endgames {

struct Attempt {
  Result result = Result::failed;
  training::Moment when;
};

/// What a player has made of one position.
struct Progress {
  [[nodiscard]] bool is_mastered() const;

  int attempts = 0;
  int days_solved = 0;
  std::optional<Attempt> last;
  std::optional<training::Day> due;
  bool is_under_way = false;
};

/// The attempts are the earliest first.
Progress progress_after(std::span<const Attempt> attempts);

/// Why a position is offered, the most pressing first.
enum class Urgency : std::uint8_t { under_way, due, untried, learning, mastered, done_today };

constexpr auto enum_names(Urgency /*tag*/) {
  return base::names("under_way", "due", "untried", "learning", "mastered", "done_today");
}

Urgency urgency_of(const Progress& progress, training::Day today);

}  // namespace takeback::endgames
