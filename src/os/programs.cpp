#include "os/programs.hpp"

#include <cstdlib>
#include <string_view>
#include <system_error>

#include <sys/stat.h>
#include <unistd.h>

#include "base/strings.hpp"

namespace takeback::os {
namespace {

std::string variable(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): the program never sets a variable
  return value == nullptr ? "" : value;
}

}  // namespace

std::filesystem::path cache_folder() {
  const std::string cache = variable("XDG_CACHE_HOME");
  return (cache.empty() ? variable("HOME") + "/.cache" : cache) + "/takeback";
}

bool is_program(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && access(path.c_str(), X_OK) == 0;
}

std::optional<std::string> find_on_path(const std::string& name) {
  // Debian installs engines in /usr/games, which a service's PATH lacks.
  const std::string folders = variable("PATH") + ":/usr/games";
  for (const std::string_view folder : base::split(folders, ':')) {
    if (std::string path = std::string(folder) + '/' + name; !folder.empty() && is_program(path)) {
      return path;
    }
  }
  return std::nullopt;
}

std::optional<std::string> find_program(const std::string& name_or_path) {
  if (name_or_path.find('/') == std::string::npos) {
    return find_on_path(name_or_path);
  }
  return is_program(name_or_path) ? std::optional(name_or_path) : std::nullopt;
}

tl::expected<Ending, ReadFailure> run(const Command& command, const std::stop_token& stop) {
  const auto deadline = std::chrono::steady_clock::now() + command.patience;
  try {
    Process process(command.path, command.arguments);
    // A program that leaves its input unread is judged by how it ends.
    if (const auto written = process.write(command.input, deadline, stop);
        !written && written.error() != ReadFailure::closed) {
      return tl::unexpected(written.error());
    }
    return process.finish(deadline, stop);
  } catch (const std::system_error& error) {
    return Ending{.succeeded = false, .output = "", .how = error.code().message()};
  }
}

}  // namespace takeback::os
