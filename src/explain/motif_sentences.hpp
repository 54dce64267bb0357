#pragma once

#include "explain/comparison.hpp"
#include "explain/draft.hpp"

namespace takeback::explain {

/// The first of the payoff's motifs that says how it wins, as opposed to how the line looks or how long the mate is.
const tactics::Finding* telling_motif(const Payoff& payoff);

/// One sentence on that motif, if there is one.
void tell_motif(Draft& draft, const Payoff& payoff);

}  // namespace takeback::explain
