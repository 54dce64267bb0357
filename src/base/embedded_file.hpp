#pragma once

#include <string_view>

namespace takeback::base {

/// A file that the build put inside the program (cmake/Embed.cmake).
struct EmbeddedFile {
  std::string_view path;  ///< Relative to the embedded folder.
  std::string_view bytes;
  std::string_view digest;  ///< Hexadecimal; changes when the bytes do.
};

}  // namespace takeback::base
