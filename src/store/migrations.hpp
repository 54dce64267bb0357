#pragma once

#include <span>

#include "base/embedded_file.hpp"
#include "store/connection.hpp"

namespace takeback::store {

/// The scripts of migrations/, in order. Script n takes the format from version n - 1 to n, and once released is
/// never edited.
std::span<const base::EmbeddedFile> migrations();

/// Runs the scripts that the file has not had, each in one transaction with its version number.
/// A file of a later version, or of another program, is refused and left as it is.
void migrate(Connection& connection, std::span<const base::EmbeddedFile> scripts);

}  // namespace takeback::store
