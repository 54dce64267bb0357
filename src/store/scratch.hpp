#pragma once

#include <filesystem>
#include <string_view>

#include "base/descriptor.hpp"

namespace takeback::store {

/// A private folder for unfinished files, which goes with the object. It is locked while it lives, so one that a killed
/// process left can be told from one in use.
class Scratch {
public:
  /// Whatever has a name that starts so, and is not locked, is a leftover.
  static constexpr std::string_view prefix = ".takeback-scratch-";

  /// Also clears the leftovers in `parent`. Throws base::Error if that cannot be written.
  explicit Scratch(const std::filesystem::path& parent);
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
  std::filesystem::path path_;
  base::Descriptor lock_;
};

/// Removes what killed processes left in the folder, as far as it may.
void clear_leftovers(const std::filesystem::path& folder);

}  // namespace takeback::store
