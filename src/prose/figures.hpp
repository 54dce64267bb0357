#pragma once

#include <string_view>

#include "prose/terms.hpp"

// Holds the numbers of a sentence against those of a fact.
namespace takeback::prose {

/// "You blunder less often than your opponents", where the fact has a figure for each. `said` has no number.
bool compares_figures_of(Terms said, Terms fact, const Ideas& subject);

/// Whether each figure of `said` is one of the fact's, with the same owner, unit and measure, and nothing else is said.
/// `subject` has the ideas of the fact's subject, which may be named or left out.
bool has_figures_of(Terms said, std::string_view owner, Terms fact, const Ideas& subject);

}  // namespace takeback::prose
