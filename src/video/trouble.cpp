#include "video/trouble.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

namespace takeback::video {

base::Error called_off() { return {base::ErrorKind::unavailable, {"video.called_off"}}; }

base::Error program_failed(std::string_view path, std::string_view how) {
  return {base::ErrorKind::unavailable, {"video.program_failed", {{"path", path}, {"how", how}}}};
}

std::string output_of(std::string_view path, tl::expected<os::Ending, os::ReadFailure> ending) {
  if (!ending) {
    throw ending.error() == os::ReadFailure::stopped
        ? called_off()
        : base::Error(base::ErrorKind::unavailable, {"video.program_slow", {{"path", path}}});
  }
  if (!ending->succeeded) {
    throw program_failed(path, ending->how);
  }
  return std::move(ending->output);
}

BackgroundProcess::BackgroundProcess(const std::string& path, std::vector<std::string> arguments) try
    : Process(path, std::move(arguments)) {
  lower_priority();
} catch (const std::system_error& error) {
  throw program_failed(path, error.code().message());
}

void write_whole_file(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  file << bytes;
  file.close();
  if (!file) {
    const std::string reason = std::generic_category().message(errno);
    throw base::Error(base::ErrorKind::unavailable,
                      {"video.cannot_write", {{"path", path.string()}, {"reason", reason}}});
  }
}

}  // namespace takeback::video
