#pragma once

#include <optional>

#include "explain/comparison.hpp"

// Material that changes hands without a blow, as when a weak pawn is rounded up. It is less sure than a tactic, so it
// counts only if it stays won to the end of the engine's line, and the other line ends with a better count.
namespace takeback::explain {

/// What the opponent comes to win in the worse branch.
std::optional<Payoff> find_slow_loss(const Comparison& comparison);

/// What the mover comes to win in the better one.
std::optional<Payoff> find_slow_gain(const Comparison& comparison);

}  // namespace takeback::explain
