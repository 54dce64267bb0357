#include "engine/locate.hpp"

#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>

#include <unistd.h>

#include "engine/cpu.hpp"
#include "engine/errors.hpp"
#include "os/programs.hpp"

namespace takeback::engine {
namespace {

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

/// The builds in a package: PREFIX/lib/takeback, for the program PREFIX/bin/takeback.
std::optional<std::string> packaged_engine() {
  std::error_code error;
  const std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
  if (error) {
    return std::nullopt;
  }
  const std::filesystem::path folder = program.parent_path().parent_path() / "lib" / "takeback";
  for (const std::string_view build : stockfish_builds_for(this_cpu())) {
    if (std::string path = folder / ("stockfish-" + std::string(build)); os::is_program(path)) {
      return path;
    }
  }
  return std::nullopt;
}

std::string default_engine() {
  if (auto packaged = packaged_engine()) {
    return *packaged;
  }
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
