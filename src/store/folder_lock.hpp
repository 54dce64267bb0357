#pragma once

#include <cstdint>
#include <filesystem>

#include "base/descriptor.hpp"
#include "base/error.hpp"

namespace takeback::store {

/// Keeps a library from being replaced while it is open. The lock is on the data folder itself, so it needs no room,
/// and ends with its process.
class FolderLock {
public:
  enum class Purpose : std::uint8_t { use, replace };

  /// Makes the folder if need be. It does not wait: a clash is a base::Error.
  FolderLock(const std::filesystem::path& folder, Purpose purpose);

private:
  base::Descriptor folder_;
};

base::Error library_in_use(const std::filesystem::path& folder);

}  // namespace takeback::store
