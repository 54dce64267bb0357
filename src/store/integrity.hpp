#pragma once

#include <cstddef>
#include <filesystem>
#include <stop_token>

#include "store/database.hpp"

// Each check throws Damaged for the first fault that it finds.
namespace takeback::store {

/// Every page and row is well formed.
void check_structure(const Reader& reader);

/// Besides that, each index agrees with its table, and no row refers to one that is missing.
void check_integrity(const Reader& reader);

struct Contents {
  std::size_t format = 0;
  int games = 0;
};

/// Checks a file's integrity and, in the current format, reads every game and analysis. It changes nothing.
/// A newer library, or another program's database, is a base::Error.
Contents check_library(const std::filesystem::path& file, const std::stop_token& stop = {});

}  // namespace takeback::store
