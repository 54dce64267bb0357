#pragma once

#include "explain/comparison.hpp"
#include "explain/draft.hpp"

namespace takeback::explain {

/// What is good about the better move: read from its line, and from the board only where the line wins nothing.
Explanation why_best(const Comparison& comparison);

/// The same as part of a longer text. It adds nothing, and returns false, where no reason stands out.
bool tell_reason(Draft& draft, const Comparison& comparison);

/// The mate or the material that a branch brings the mover, and how.
void tell_payoff(Draft& draft, const Branch& branch, const Payoff& payoff);

}  // namespace takeback::explain
