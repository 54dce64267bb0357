#pragma once

#include <string_view>

#include "cli/console.hpp"

namespace takeback::cli {

/// Made printable, and broken into lines. An empty text prints nothing.
void print_paragraph(const Console& console, std::string_view text, Ink ink = Ink::plain, std::string_view indent = "");

}  // namespace takeback::cli
