#pragma once

#include <filesystem>

#include "crash/ledger.hpp"

// The library as SQLite alone sees it, with none of the program's own checks.
namespace takeback::crash {

/// What the library holds. Throws if SQLite's integrity check fails, or a game or an analysis is stored in part.
/// It works on a copy, so that the next server meets the files as the kill left them.
Facts stored_facts(const std::filesystem::path& data_folder);

/// Whether some process is inside a write transaction at this moment.
bool is_being_written(const std::filesystem::path& data_folder);

}  // namespace takeback::crash
