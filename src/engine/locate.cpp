#include "engine/locate.hpp"

#include <cstdlib>
#include <optional>
#include <string_view>

#include <sys/stat.h>
#include <unistd.h>

#include "base/strings.hpp"
#include "engine/errors.hpp"

namespace takeback::engine {
namespace {

std::string environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): the program never sets a variable
  return value == nullptr ? "" : value;
}

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

bool is_program(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && access(path.c_str(), X_OK) == 0;
}

std::optional<std::string> find_on_path(const std::string& name) {
  // Debian installs engines in /usr/games, which a service's PATH lacks.
  const std::string folders = environment("PATH") + ":/usr/games";
  for (const std::string_view folder : base::split(folders, ':')) {
    if (std::string path = std::string(folder) + '/' + name; !folder.empty() && is_program(path)) {
      return path;
    }
  }
  return std::nullopt;
}

std::string default_engine() {
  const std::string cache = environment("XDG_CACHE_HOME");
  std::string built = (cache.empty() ? environment("HOME") + "/.cache" : cache) + "/takeback/stockfish";
  if (is_program(built)) {
    return built;
  }
  if (auto installed = find_on_path("stockfish")) {
    return *installed;
  }
  throw UnusableEngine({"engine.none_installed"});
}

}  // namespace

std::string locate_engine(const std::string& setting) {
  if (setting.empty()) {
    return default_engine();
  }
  if (setting.find('/') == std::string::npos) {
    if (auto found = find_on_path(setting)) {
      return *found;
    }
  }
  if (!exists(setting)) {
    throw UnusableEngine({"engine.not_found", {{"path", setting}}});
  }
  if (!is_program(setting)) {
    throw UnusableEngine({"engine.not_a_program", {{"path", setting}}});
  }
  return setting;
}

}  // namespace takeback::engine
