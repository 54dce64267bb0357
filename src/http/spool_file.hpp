#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string_view>

#include "base/descriptor.hpp"
#include "base/error.hpp"

namespace takeback::http {

/// Holds a body that may not fit in memory. The file has no name in its folder, so not even a crash leaves it behind.
class SpoolFile {
public:
  /// Throws base::Error if the folder cannot be written, as append() does.
  explicit SpoolFile(std::filesystem::path folder);

  void append(std::string_view bytes);

  /// All that the file holds, mapped into memory. It lasts until the next call, or the end of this object.
  [[nodiscard]] std::string_view bytes() const;

private:
  /// The error for a call that has just failed.
  [[nodiscard]] base::Error write_error() const;

  std::filesystem::path folder_;
  base::Descriptor file_;
  std::size_t size_ = 0;
  mutable std::shared_ptr<void> mapping_;
};

}  // namespace takeback::http
