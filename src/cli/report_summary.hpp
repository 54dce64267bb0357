#pragma once

#include "app/report.hpp"
#include "cli/console.hpp"

namespace takeback::cli {

/// The leaks, the habit, the main figures and the summary of each card.
void print_report(const Console& console, const app::IllustratedReport& source);

}  // namespace takeback::cli
