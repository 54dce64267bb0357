#pragma once

#include "explain/comparison.hpp"
#include "explain/draft.hpp"

namespace takeback::explain {

/// What is wrong with a move that no tactic punishes: a pawn that goes in the end, a lasting positional change, a
/// threat or a trade that it allows, or lost time. It writes nothing, and returns false, where none of these shows.
bool tell_quiet_fault(Draft& draft, const Comparison& comparison);

}  // namespace takeback::explain
