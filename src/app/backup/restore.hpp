#pragma once

#include <filesystem>
#include <optional>

#include "app/startup.hpp"

// Both build and check a whole library aside before it takes the old one's place, and keep the old one. They throw
// base::Error, and change nothing, while any program has the library open.
namespace takeback::app {

struct Restored {
  int games = 0;
  std::optional<std::filesystem::path> kept;  ///< The library that was replaced.
};

/// The backup may be of an older format, and is left as it is.
Restored restore(const std::filesystem::path& data_folder, const std::filesystem::path& backup, const Startup& startup);

/// Rebuilds a damaged library from what can still be read of it. Nothing if it is whole.
std::optional<Restored> salvage(const std::filesystem::path& data_folder, const Startup& startup);

}  // namespace takeback::app
