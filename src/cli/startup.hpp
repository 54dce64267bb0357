#pragma once

#include <stop_token>

#include "app/startup.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"

namespace takeback::cli {

/// Tells on stderr how an older library is brought up to date. The console and the progress must outlive the result.
app::Startup reported_startup(const Console& console, Progress& progress, std::stop_token stop);

}  // namespace takeback::cli
