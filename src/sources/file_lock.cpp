#include "sources/file_lock.hpp"

#include <cerrno>
#include <chrono>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/error.hpp"
#include "sources/timer.hpp"

namespace takeback::sources {
namespace {

base::Error lock_error(const std::string& path) {
  const std::string reason = std::generic_category().message(errno);
  return {base::ErrorKind::unavailable, {"sync.cannot_lock", {{"path", path}, {"reason", reason}}}};
}

}  // namespace

std::optional<FileLock> FileLock::try_take(const std::string& path) {
  FileLock lock(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (!lock.descriptor_.is_open()) {
    throw lock_error(path);
  }
  if (flock(lock.descriptor_.get(), LOCK_EX | LOCK_NB) == 0) {
    return lock;
  }
  if (errno != EWOULDBLOCK) {
    throw lock_error(path);
  }
  return std::nullopt;
}

FileLock FileLock::take(const std::string& path, const std::stop_token& stop) {
  // A blocking flock could not be stopped.
  constexpr std::chrono::milliseconds between_tries{20};
  while (true) {
    throw_if_stopped(stop);
    if (auto lock = try_take(path)) {
      return std::move(*lock);
    }
    real_timer().sleep(between_tries, stop);
  }
}

std::int64_t FileLock::note() const {
  std::int64_t note = 0;
  return pread(descriptor_.get(), &note, sizeof note, 0) == sizeof note ? note : 0;
}

void FileLock::leave_note(std::int64_t note) const noexcept {
  [[maybe_unused]] const auto written = pwrite(descriptor_.get(), &note, sizeof note, 0);
}

}  // namespace takeback::sources
