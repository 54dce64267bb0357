#include "app/analysis_claim.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>

#include "base/error.hpp"

namespace takeback::app {
namespace {

constexpr mode_t lock_file_mode = 0666;

base::Error lock_error(const std::filesystem::path& path, int number) {
  return {base::ErrorKind::unavailable,
          {"analysis.cannot_lock", {{"path", path.string()}, {"cause", std::generic_category().message(number)}}}};
}

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-pro-type-vararg): open and fcntl are declared so.
std::optional<AnalysisClaim> AnalysisClaim::try_take(const store::Database& database, library::GameId game) {
  const std::filesystem::path path = database.file().parent_path() / "analysis.lock";
  base::Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, lock_file_mode));
  if (file.get() < 0) {
    throw lock_error(path, errno);
  }
  // Unlike a classic lock, this kind belongs to the open file, so it also keeps the threads of one process apart.
  const struct flock byte{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = static_cast<off_t>(game), .l_len = 1};
  if (fcntl(file.get(), F_OFD_SETLK, &byte) == 0) {
    return AnalysisClaim(std::move(file), game);
  }
  if (errno != EAGAIN && errno != EACCES) {
    throw lock_error(path, errno);
  }
  return std::nullopt;
}
// NOLINTEND(cppcoreguidelines-pro-type-vararg)

}  // namespace takeback::app
