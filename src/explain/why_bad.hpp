#pragma once

#include "explain/cause.hpp"
#include "explain/comparison.hpp"
#include "explain/explanation.hpp"

namespace takeback::explain {

struct Fault {
  Cause cause{};
  Explanation explanation;
};

/// What is wrong with the worse move, read from the opponent's reply to it.
Fault find_fault(const Comparison& comparison);

}  // namespace takeback::explain
