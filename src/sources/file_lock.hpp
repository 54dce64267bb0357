#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>

#include "base/descriptor.hpp"

namespace takeback::sources {

/// Exclusive use of a file, among threads and processes alike. It ends with the object, or with its process.
class FileLock {
public:
  /// Nothing if another holds the lock. Both throw base::Error if the file cannot be made.
  static std::optional<FileLock> try_take(const std::string& path);
  /// Waits for the lock, or until the stop, which throws.
  static FileLock take(const std::string& path, const std::stop_token& stop);

  /// A number that one holder leaves for the next; 0 at first. A hint only: it is lost if the disk is full.
  [[nodiscard]] std::int64_t note() const;
  void leave_note(std::int64_t note) const noexcept;

private:
  explicit FileLock(int descriptor) : descriptor_(descriptor) {}

  base::Descriptor descriptor_;
};

}  // namespace takeback::sources
