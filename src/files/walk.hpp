#pragma once

#include <functional>
#include <string>

#include "files/archive.hpp"
#include "files/byte_source.hpp"
#include "files/input.hpp"

namespace takeback::files {

/// A file that is neither compressed nor an archive.
struct PlainFile {
  std::string name;            ///< UTF-8, such as "club.zip/2024.pgn".
  bool in_collection = false;  ///< Found in a folder or an archive, and not named by the user.
  ByteSource* bytes = nullptr;
};

struct Visitor {
  std::function<void(const PlainFile&)> on_file;
  /// A file that cannot be read to its end. What could be read of it has been through `on_file`.
  std::function<void(const std::string& file, const base::Error&)> on_problem;
};

/// Visits each plain file of the input: a folder's in the order of their paths, an archive's in its own order.
/// Hidden files are passed over, and links to folders are not followed.
void walk(const Input& input, const Visitor& visitor, UnpackLimits limits = {});

}  // namespace takeback::files
