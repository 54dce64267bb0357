#include "os/private_file.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/descriptor.hpp"
#include "base/error.hpp"

namespace takeback::os {
namespace {

bool write_whole(const base::Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file.get(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) {
      return false;
    }
    bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
  }
  return fsync(file.get()) == 0;
}

/// What root writes with `sudo takeback` must stay readable for the server.
bool give_to_owner_of(const base::Descriptor& folder, const base::Descriptor& file) {
  struct stat status{};
  return geteuid() != 0 || (fstat(folder.get(), &status) == 0 && fchown(file.get(), status.st_uid, status.st_gid) == 0);
}

}  // namespace

void replace_private_file(const std::filesystem::path& file, std::string_view bytes) {
  const base::Descriptor folder(open((file.parent_path() / ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  std::string draft_path = file.string() + ".XXXXXX";
  const base::Descriptor draft(mkostemp(draft_path.data(), O_CLOEXEC));
  if (folder.is_open() && draft.is_open() && give_to_owner_of(folder, draft) && write_whole(draft, bytes) &&
      std::rename(draft_path.c_str(), file.c_str()) == 0) {
    // Or a power cut could bring the old bytes back.
    fsync(folder.get());
    return;
  }
  const std::string cause = std::generic_category().message(errno);
  if (draft.is_open()) {
    unlink(draft_path.c_str());
  }
  throw base::Error(base::ErrorKind::unavailable, {"os.cannot_write", {{"path", file.string()}, {"cause", cause}}});
}

}  // namespace takeback::os
