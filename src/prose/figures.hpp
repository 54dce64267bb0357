#pragma once

#include <string_view>

#include "prose/terms.hpp"

// The numbers of a sentence, each with what it measures and for whom.
namespace takeback::prose {

/// Whether each figure of `said` is one of the fact's, with the same owner, unit and measure, and nothing else is said.
/// `subject` has the ideas of the fact's subject, which may be named or left out.
bool has_figures_of(Terms said, std::string_view owner, Terms fact, const Ideas& subject);

}  // namespace takeback::prose
