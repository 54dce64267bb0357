#include "engine/locate.hpp"

#include <unistd.h>

#include "engine/errors.hpp"
#include "os/programs.hpp"

namespace takeback::engine {
namespace {

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

std::string default_engine() {
  std::string built = os::cache_folder() / "stockfish";
  if (os::is_program(built)) {
    return built;
  }
  if (auto installed = os::find_on_path("stockfish")) {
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
    if (auto found = os::find_on_path(setting)) {
      return *found;
    }
  }
  if (!exists(setting)) {
    throw UnusableEngine({"engine.not_found", {{"path", setting}}});
  }
  if (!os::is_program(setting)) {
    throw UnusableEngine({"engine.not_a_program", {{"path", setting}}});
  }
  return setting;
}

}  // namespace takeback::engine
