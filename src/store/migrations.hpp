#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "base/embedded_file.hpp"
#include "store/connection.hpp"

namespace takeback::store {

/// In the header of every library: "Tkbc".
inline constexpr std::uint32_t application_id = 0x546b6263;

/// The scripts of migrations/, in order. Script n takes the format from version n - 1 to n, and once released is
/// never edited.
std::span<const base::EmbeddedFile> migrations();

/// 0 for an empty file. Throws for a file of a later version, or of another program.
std::size_t format_version(Connection& connection, std::size_t newest_known = migrations().size());
void refuse_newer(Connection& connection, std::size_t newest_known);

/// Runs the scripts that the file has not had, all in one transaction. A file that is refused is left as it is.
/// `before_upgrade` is called for a file of an earlier version, while no other process can write to it.
void migrate(Connection& connection, std::span<const base::EmbeddedFile> scripts,
             const std::function<void()>& before_upgrade = {});

}  // namespace takeback::store
