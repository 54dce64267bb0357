#pragma once

#include <string>

#include "cli/console.hpp"

namespace takeback::cli {

/// Asks twice on the terminal, which does not show what is typed. Without a terminal, takes the first line of stdin.
std::string ask_for_new_password(const Console& console);

}  // namespace takeback::cli
