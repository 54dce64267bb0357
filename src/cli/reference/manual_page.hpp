#pragma once

#include <span>
#include <string>

#include "cli/command.hpp"
#include "text/catalogue.hpp"

namespace takeback::cli {

/// takeback(1) in roff, from the tables of commands and settings.
std::string manual_page(std::span<const Command> commands, const text::Catalogue& catalogue);

}  // namespace takeback::cli
