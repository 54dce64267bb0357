#pragma once

#include <span>

#include "prose/parser.hpp"

namespace takeback::prose {

/// The rules for what a sentence names, and for the words around its predicates.
std::span<const Rule> phrase_rules();

}  // namespace takeback::prose
