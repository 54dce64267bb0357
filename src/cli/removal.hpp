#pragma once

#include "cli/context.hpp"
#include "library/player.hpp"

namespace takeback::cli {

inline constexpr Parameter yes_flag{"--yes", "cli.help.yes", Arity::flag};

/// Says what a removal would take with it, and asks unless --yes was given. A refusal is a base::Error.
void confirm_removal(const Context& context, const library::Removal& removal);
void report_removal(const Context& context, const library::Removal& removal);

}  // namespace takeback::cli
