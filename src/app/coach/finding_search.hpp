#pragma once

#include <span>
#include <vector>

#include "app/coach/question.hpp"
#include "report/finding.hpp"
#include "text/catalogue.hpp"

namespace takeback::app {

/// The few findings that fit the question best, the best first; none if it is about something else. It is read in the
/// catalogue's language, and failing that in English.
std::vector<report::Finding> best_findings(std::span<const report::Finding> findings, const Question& question,
                                           const text::Catalogue& catalogue);

}  // namespace takeback::app
