#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "base/enum_names.hpp"
#include "store/integrity.hpp"

// A backup is the library as one SQLite file. Secrets are in other files of the data folder, so it holds none.
namespace takeback::store {

struct Backup {
  std::filesystem::path file;
  std::uintmax_t bytes = 0;
  Contents contents;
};

/// Checks the library, copies it as it is at one moment, and checks the copy. Others may go on writing meanwhile.
/// The copy takes the place of any file at `destination`, but only once it is whole and on the disk.
Backup write_backup(const std::filesystem::path& library, const std::filesystem::path& destination,
                    const std::stop_token& stop = {});

/// Why a copy was made. Its name starts with it.
enum class Occasion : std::uint8_t {
  request,
  upgrade,
  restore,
  unusable,  ///< A damaged, newer or foreign file, which is kept as it was found.
};

constexpr auto enum_names(Occasion /*tag*/) {
  return base::names("takeback", "before-upgrade", "before-restore", "set-aside");
}

/// Such as takeback-2026-03-09-180500.db, in UTC. No file in `folder` has that name yet.
std::string new_backup_name(Occasion occasion, const std::filesystem::path& folder);

std::filesystem::path backup_folder(const std::filesystem::path& data_folder);
/// In the data folder's own folder of backups, which is made if need be.
std::filesystem::path new_backup_path(const std::filesystem::path& data_folder, Occasion occasion);

inline constexpr std::size_t backups_kept_per_occasion = 3;

/// Removes the older automatic backups of one occasion, but none of `spared`, and none of a recent restore.
void prune_backups(const std::filesystem::path& data_folder, Occasion occasion,
                   const std::vector<std::filesystem::path>& spared);

}  // namespace takeback::store
