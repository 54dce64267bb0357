#pragma once

#include <string>

namespace takeback::engine {

/// The file to run for the setting `engine`, which is a path, the name of a program on PATH, or empty. Empty means
/// the package's Stockfish for this CPU, else the one built into the user's cache, else an installed one. Throws
/// UnusableEngine.
std::string locate_engine(const std::string& setting);

}  // namespace takeback::engine
