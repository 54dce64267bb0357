#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace takeback::store {

/// What the first bytes of a library say, which they do even if SQLite cannot open the file.
struct FileHeader {
  std::uintmax_t bytes = 0;  ///< Of the whole file.
  bool uses_log = false;     ///< As a data folder's library does, and no backup.
};

/// Nothing if it is no library of Takeback's. Throws base::Error if it cannot be read.
/// Never use it on a file that this process has open in SQLite: closing the file would drop SQLite's locks.
std::optional<FileHeader> read_file_header(const std::filesystem::path& file);

}  // namespace takeback::store
