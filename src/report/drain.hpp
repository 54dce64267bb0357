#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "explain/cause.hpp"

namespace takeback::report {

/// Where points go: the cause of an error, or a flag that fell in a position that was not lost.
enum class Drain : std::uint8_t {
  missed_mate,
  allowed_mate,
  hung_piece,
  removed_guard,
  ignored_threat,
  bad_capture,
  allowed_tactic,
  missed_tactic,
  spoiled_endgame,
  positional,
  flag_fall,
};
constexpr auto enum_names(Drain /*tag*/) {
  return base::names("missed_mate", "allowed_mate", "hung_piece", "removed_guard", "ignored_threat", "bad_capture",
                     "allowed_tactic", "missed_tactic", "spoiled_endgame", "positional", "flag_fall");
}

constexpr Drain drain_of(explain::Cause cause) { return static_cast<Drain>(cause); }

constexpr std::optional<explain::Cause> cause_of(Drain drain) {
  return drain == Drain::flag_fall ? std::nullopt : std::optional(static_cast<explain::Cause>(drain));
}

static_assert(std::ranges::all_of(base::all_values<explain::Cause>(), [](explain::Cause cause) {
  return base::name_of(cause) == base::name_of(drain_of(cause));
}));

/// Something to do in every game. One habit is aimed at each drain, and slowing down at every error.
enum class Habit : std::uint8_t {
  missed_mate,
  allowed_mate,
  hung_piece,
  removed_guard,
  ignored_threat,
  bad_capture,
  allowed_tactic,
  missed_tactic,
  spoiled_endgame,
  positional,
  flag_fall,
  slow_down,
};
constexpr auto enum_names(Habit /*tag*/) {
  return base::names("missed_mate", "allowed_mate", "hung_piece", "removed_guard", "ignored_threat", "bad_capture",
                     "allowed_tactic", "missed_tactic", "spoiled_endgame", "positional", "flag_fall", "slow_down");
}

constexpr Habit habit_against(Drain drain) { return base::parse_enum<Habit>(base::name_of(drain)).value(); }

constexpr bool is_aimed_at(Habit habit, Drain drain) {
  return habit == Habit::slow_down ? drain != Drain::flag_fall : habit == habit_against(drain);
}

}  // namespace takeback::report
