#include "http/spool_file.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "store/scratch.hpp"

namespace takeback::http {

SpoolFile::SpoolFile(std::filesystem::path folder) : folder_(std::move(folder)) {
  // If the process is killed before the name is removed, the next one clears it.
  std::string name = folder_ / (std::string(store::Scratch::prefix) + "XXXXXX");
  file_ = base::Descriptor(mkostemp(name.data(), O_CLOEXEC));
  if (!file_.is_open()) {
    throw write_error();
  }
  unlink(name.c_str());
}

void SpoolFile::append(std::string_view bytes) {
  size_ += bytes.size();
  while (!bytes.empty()) {
    const ssize_t written = write(file_.get(), bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno != EINTR) {
      throw write_error();
    }
  }
}

std::string_view SpoolFile::bytes() const {
  if (size_ == 0) {
    return {};
  }
  void* const start = mmap(nullptr, size_, PROT_READ, MAP_PRIVATE, file_.get(), 0);
  if (start == MAP_FAILED) {
    throw write_error();
  }
  mapping_.reset(start, [length = size_](void* mapped) { munmap(mapped, length); });
  return {static_cast<const char*>(start), size_};
}

base::Error SpoolFile::write_error() const {
  const std::string reason = std::generic_category().message(errno);
  return {base::ErrorKind::unavailable, {"http.cannot_spool", {{"folder", folder_.string()}, {"reason", reason}}}};
}

}  // namespace takeback::http
