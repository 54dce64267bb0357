#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>

#include "store/database.hpp"
#include "store/folder_lock.hpp"
#include "store/scratch.hpp"

namespace takeback::store {

/// A library that is built aside, to take the place of a data folder's own in one step. While it lives, no other
/// Takeback can open that folder. Unless it is installed, nothing changes.
class Replacement {
public:
  /// Throws base::Error if any program has the library open.
  explicit Replacement(const std::filesystem::path& data_folder);

  /// A data folder of its own, empty at first.
  [[nodiscard]] const std::filesystem::path& folder() const { return scratch_.path(); }
  [[nodiscard]] std::filesystem::path file() const { return library_file(folder()); }

  /// Returns where the library that was there is kept, if there was one. Nothing may have file() open.
  std::optional<std::filesystem::path> install(const std::stop_token& stop);

private:
  std::filesystem::path data_folder_;
  FolderLock lock_;
  Scratch scratch_;
};

}  // namespace takeback::store
