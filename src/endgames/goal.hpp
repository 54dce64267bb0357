#pragma once

#include <cstdint>

#include "base/enum_names.hpp"
#include "explain/outcome.hpp"

namespace takeback::endgames {

using explain::Outcome;

constexpr Outcome reversed(Outcome outcome) {
  if (outcome == Outcome::draw) {
    return outcome;
  }
  return outcome == Outcome::win ? Outcome::loss : Outcome::win;
}

enum class Goal : std::uint8_t { win, draw };

constexpr auto enum_names(Goal /*tag*/) { return base::names("win", "draw"); }

/// How a player stands with a goal.
enum class Grip : std::uint8_t { gone, doubtful, firm };

constexpr Grip grip_on(Goal goal, Outcome outcome) {
  return outcome >= (goal == Goal::win ? Outcome::win : Outcome::draw) ? Grip::firm : Grip::gone;
}

/// A score between those of two results promises the lesser, and leaves the greater in doubt.
constexpr Grip grip_on(Goal goal, chess::RelativeScore score) {
  if (const auto outcome = explain::outcome_of(score)) {
    return grip_on(goal, *outcome);
  }
  if (score > chess::RelativeScore::from_centipawns(0)) {
    return goal == Goal::win ? Grip::doubtful : Grip::firm;
  }
  return goal == Goal::win ? Grip::gone : Grip::doubtful;
}

}  // namespace takeback::endgames
