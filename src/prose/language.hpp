#pragma once

#include <span>

#include "prose/claim.hpp"
#include "prose/parser.hpp"

namespace takeback::prose {

/// Its rules are the predicates, in their order, and then the phrases.
const Grammar& english();

std::span<const Predicate> predicates();

}  // namespace takeback::prose
