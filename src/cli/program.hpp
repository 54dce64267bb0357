#pragma once

#include <span>
#include <string>

namespace takeback::cli {

/// Runs the command that the program's arguments name, reports any failure on stderr, and returns the exit code.
int run_program(std::span<const std::string> words) noexcept;

}  // namespace takeback::cli
