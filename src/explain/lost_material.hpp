#pragma once

#include "explain/cause.hpp"
#include "explain/comparison.hpp"
#include "explain/draft.hpp"

namespace takeback::explain {

/// Says what the move did to lose the material, how the opponent wins it, and how much it is.
Cause tell_loss(Draft& draft, const Payoff& loss);

}  // namespace takeback::explain
