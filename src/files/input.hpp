#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace takeback::files {

/// Where games are read from. It may be compressed, or an archive.
struct Input {
  enum class Kind : std::uint8_t { path, standard_input, memory };

  /// A file, or a folder with all that is in it.
  static Input path(const std::filesystem::path& path) { return {Kind::path, path.string(), {}}; }
  static Input standard_input() { return {Kind::standard_input, "stdin", {}}; }
  /// An upload or pasted text. The bytes are not copied, and must outlive the reading.
  static Input memory(std::string name, std::string_view bytes) { return {Kind::memory, std::move(name), bytes}; }

  Kind kind;
  std::string name;  ///< For messages; also the path, if it is one.
  std::string_view bytes;
};

}  // namespace takeback::files
