#include "os/private_file.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>

#include <fcntl.h>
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

}  // namespace

void replace_private_file(const std::filesystem::path& file, std::string_view bytes) {
  std::string draft_path = file.string() + ".XXXXXX";
  const base::Descriptor draft(mkostemp(draft_path.data(), O_CLOEXEC));
  if (draft.is_open() && write_whole(draft, bytes) && std::rename(draft_path.c_str(), file.c_str()) == 0) {
    return;
  }
  const std::string cause = std::generic_category().message(errno);
  if (draft.is_open()) {
    unlink(draft_path.c_str());
  }
  throw base::Error(base::ErrorKind::unavailable, {"os.cannot_write", {{"path", file.string()}, {"cause", cause}}});
}

}  // namespace takeback::os
