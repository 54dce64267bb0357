#include "cli/small_disk.hpp"

#include <cerrno>
#include <fstream>
#include <string>
#include <system_error>
#include <utility>

#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

#include "support/paths.hpp"

namespace takeback::test {
namespace {

/// An ordinary user may mount within a user namespace, in which they stay who they are.
bool enter_user_namespace() {
  const std::string user = std::to_string(getuid());
  const std::string group = std::to_string(getgid());
  return unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 && std::ofstream("/proc/self/setgroups") << "deny" << std::flush &&
         std::ofstream("/proc/self/uid_map") << user + ' ' + user + " 1" << std::flush &&
         std::ofstream("/proc/self/gid_map") << group + ' ' + group + " 1" << std::flush;
}

bool mount_privately(const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  return (unshare(CLONE_NEWNS) == 0 || enter_user_namespace()) &&
         mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 &&
         mount("small", folder.c_str(), "tmpfs", 0, "size=8m") == 0;
}

}  // namespace

SmallDisk::SmallDisk(std::filesystem::path folder)
    : folder_(std::move(folder)), is_mounted_(mount_privately(folder_)) {}

SmallDisk::~SmallDisk() {
  if (is_mounted_) {
    umount2(folder_.c_str(), MNT_DETACH);
  }
}

void SmallDisk::fill(std::uintmax_t bytes_left) const {
  make_room();
  write_file(folder_ / "filler", std::string(std::filesystem::space(folder_).available - bytes_left, 'x'));
}

void SmallDisk::make_room() const { std::filesystem::remove(folder_ / "filler"); }

void SmallDisk::make_read_only() const {
  if (mount(nullptr, folder_.c_str(), nullptr, MS_REMOUNT | MS_RDONLY, nullptr) != 0) {
    throw std::system_error(errno, std::generic_category(), "remount");
  }
}

}  // namespace takeback::test
