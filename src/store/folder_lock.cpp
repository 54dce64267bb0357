#include "store/folder_lock.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>

#include "store/disk.hpp"

namespace takeback::store {

FolderLock::FolderLock(const std::filesystem::path& folder, Purpose purpose) {
  make_folder(folder);
  folder_ = base::Descriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder_.is_open()) {
    check_disk_step(folder, last_system_error());
  }
  // On a file system that cannot lock a folder, SQLite's own lock on the library is the guard.
  if (flock(folder_.get(), (purpose == Purpose::use ? LOCK_SH : LOCK_EX) | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
    return;
  }
  if (purpose == Purpose::replace) {
    throw library_in_use(folder);
  }
  throw base::Error(base::ErrorKind::unavailable, {"store.being_replaced", {{"path", folder.string()}}});
}

base::Error library_in_use(const std::filesystem::path& folder) {
  return {base::ErrorKind::conflict, {"store.in_use", {{"path", folder.string()}}}};
}

}  // namespace takeback::store
