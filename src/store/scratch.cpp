#include "store/scratch.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>

#include "store/disk.hpp"

namespace takeback::store {
namespace {

/// Not open if the entry is gone, or another's lock is in the way.
base::Descriptor lock_entry(const std::filesystem::path& path, int kind) {
  base::Descriptor entry(open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  if (entry.is_open() && flock(entry.get(), kind | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    return {};
  }
  return entry;
}

}  // namespace

Scratch::Scratch(const std::filesystem::path& parent) {
  // Another process may clear a new folder away in the moment before it is locked.
  constexpr int most_tries = 10;
  clear_leftovers(parent);
  for (int tries = 0; tries < most_tries; ++tries) {
    std::string name = parent / (std::string(prefix) + "XXXXXX");
    if (mkdtemp(name.data()) == nullptr) {
      check_disk_step(parent, last_system_error());
    }
    path_ = name;
    lock_ = lock_entry(path_, LOCK_SH);  // Shared, so that it can serve as a data folder.
    if (lock_.is_open() && std::filesystem::exists(path_)) {
      return;
    }
  }
  check_disk_step(parent, std::make_error_code(std::errc::device_or_resource_busy));
}

Scratch::~Scratch() {
  std::error_code left_for_later;
  std::filesystem::remove_all(path_, left_for_later);
}

void clear_leftovers(const std::filesystem::path& folder) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    if (!entry->path().filename().string().starts_with(Scratch::prefix)) {
      continue;
    }
    if (const base::Descriptor lock = lock_entry(entry->path(), LOCK_EX); lock.is_open()) {
      std::filesystem::remove_all(entry->path(), error);
    }
  }
}

}  // namespace takeback::store
