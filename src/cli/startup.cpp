#include "cli/startup.hpp"

#include <filesystem>
#include <utility>

namespace takeback::cli {

app::Startup reported_startup(const Console& console, Progress& progress, std::stop_token stop) {
  const auto on_upgrade = [&console](const std::filesystem::path& backup) {
    console.warn({"store.upgrading", {{"path", backup.string()}}});
  };
  const auto on_deriving = [&progress](int done, int total) {
    progress.show({"store.deriving", {{"done", done}, {"total", total}}});
  };
  return {.stop = std::move(stop), .on_upgrade = on_upgrade, .on_deriving = on_deriving};
}

}  // namespace takeback::cli
