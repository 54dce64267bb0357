#pragma once

#include <optional>
#include <span>

#include "report/leaks.hpp"
#include "report/shares.hpp"

// What the errors behind a leak have in common: motif, clock, phase and opening.
namespace takeback::report {

struct Case {
  const PlayedGame* game = nullptr;
  Lapse lapse;
};

/// The theme that accounts for more than half of the points, if one does.
std::optional<Theme> leading_theme(std::span<const Case> cases);

/// Completes a leak that has its figures. There must be a case, and those of the newest game come first.
void portray(Leak& leak, const Study& study, std::span<const Case> cases, std::span<const Case> opponents_cases);

}  // namespace takeback::report
