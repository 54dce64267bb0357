#pragma once

#include <istream>
#include <memory>
#include <string_view>

#include "files/byte_source.hpp"

namespace takeback::files {

/// A source as a stream, with UTF-16 and UTF-32 of either order turned into UTF-8, marked or not. Other bytes pass as
/// they are: files are often joined from UTF-8 and Windows-1252 parts, so the readers decide that text by text.
class TextStream : public std::istream {
public:
  explicit TextStream(ByteSource& source);

  /// The first text, without a byte order mark. It lasts until the stream is read.
  [[nodiscard]] std::string_view head() const { return head_; }

private:
  std::unique_ptr<std::streambuf> buffer_;
  std::string_view head_;
};

}  // namespace takeback::files
