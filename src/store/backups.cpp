#include "store/backups.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <functional>
#include <system_error>
#include <utility>

#include <fmt/chrono.h>
#include <fnmatch.h>

#include "base/stop.hpp"
#include "store/disk.hpp"
#include "store/games.hpp"
#include "store/scratch.hpp"

namespace takeback::store {
namespace {

/// Whoever tries one backup after another must not lose the library that the first of them replaced.
constexpr std::chrono::days time_to_undo_a_restore{30};

/// The games in a fresh copy. Damage here is the fault of its disk, not of the library.
int check_copy(const std::filesystem::path& copy, const std::stop_token& stop) {
  try {
    Database database = Database::inspect(copy, stop);
    const Reader reader = database.read();
    check_integrity(reader);
    return count_games(reader);
  } catch (const Damaged& damage) {
    throw Unwritable(copy.parent_path(), damage.cause());
  }
}

/// A backup that the user has renamed is theirs.
bool is_named_for(Occasion occasion, const std::filesystem::path& file) {
  const std::string pattern = fmt::format("{}-*-[0-9][0-9][0-9][0-9][0-9][0-9].db", base::name_of(occasion));
  return fnmatch(pattern.c_str(), file.filename().c_str(), 0) == 0;
}

}  // namespace

Backup write_backup(const std::filesystem::path& library, const std::filesystem::path& destination,
                    const std::stop_token& stop) {
  const std::filesystem::path folder = destination.parent_path();
  Contents contents = check_library(library, stop);
  Connection source(library, Access::inspect, stop);
  // The errors of these steps would name the scratch folder, which is gone by the time that they are read.
  try {
    const Scratch scratch(folder);
    const std::filesystem::path copy = scratch.path() / "copy.db";
    source.copy_to(copy);
    contents.games = check_copy(copy, stop);
    share_like(library, copy);
    base::obey(stop);
    move_into_place(copy, destination);
  } catch (const DiskFull&) {
    throw DiskFull(folder);
  } catch (const Unwritable& error) {
    throw base::Error(base::ErrorKind::unavailable,
                      {"backup.unwritable", {{"path", folder.string()}, {"cause", error.cause()}}});
  }
  return {.file = destination, .bytes = bytes_of(destination), .contents = contents};
}

std::string new_backup_name(Occasion occasion, const std::filesystem::path& folder) {
  for (std::time_t moment = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());; ++moment) {
    std::string name = fmt::format("{}-{:%Y-%m-%d-%H%M%S}.db", base::name_of(occasion), fmt::gmtime(moment));
    if (std::error_code unreadable; !std::filesystem::exists(folder / name, unreadable)) {
      return name;
    }
  }
}

std::filesystem::path backup_folder(const std::filesystem::path& data_folder) { return data_folder / "backups"; }

std::filesystem::path new_backup_path(const std::filesystem::path& data_folder, Occasion occasion) {
  const std::filesystem::path backups = backup_folder(data_folder);
  make_folder(backups);
  give_to_owner_of(data_folder, backups);
  return backups / new_backup_name(occasion, backups);
}

void prune_backups(const std::filesystem::path& data_folder, Occasion occasion,
                   const std::vector<std::filesystem::path>& spared) {
  std::error_code error;  // What cannot be removed now is tried again the next time.
  std::vector<std::filesystem::path> backups;
  for (const auto& entry : std::filesystem::directory_iterator(backup_folder(data_folder), error)) {
    if (is_named_for(occasion, entry.path())) {
      backups.push_back(entry.path());
    }
  }
  const auto rank = [&](const std::filesystem::path& backup) {
    const auto is_it = [&](const auto& other) { return std::filesystem::equivalent(backup, other, error); };
    return std::pair(std::ranges::any_of(spared, is_it), backup);
  };
  std::ranges::sort(backups, std::greater(), rank);
  const auto long_ago = std::filesystem::file_time_type::clock::now() - time_to_undo_a_restore;
  for (std::size_t index = backups_kept_per_occasion; index < backups.size(); ++index) {
    if (occasion != Occasion::restore || std::filesystem::last_write_time(backups[index], error) < long_ago) {
      std::filesystem::remove(backups[index], error);
    }
  }
}

}  // namespace takeback::store
