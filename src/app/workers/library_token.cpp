#include "app/workers/library_token.hpp"

#include <fstream>

#include <fmt/core.h>
#include <sys/stat.h>

#include "base/hash.hpp"
#include "cluster/report.hpp"

namespace takeback::app {
namespace {

// If it cannot be written, the only loss is the work in progress at the next start.
std::string seed_in(const std::filesystem::path& file) {
  std::string seed;
  if (!(std::ifstream(file) >> seed)) {
    seed = cluster::random_token();
    std::ofstream(file) << seed << '\n';
  }
  return seed;
}

}  // namespace

LibraryToken::LibraryToken(const std::filesystem::path& folder) : seats_(folder / "broker-id") {
  int seat = 0;
  while (!seats_.try_lock(seat)) {
    ++seat;
  }
  struct stat file{};
  stat(seats_.path().c_str(), &file);
  text_ = fmt::format("{:016x}", base::hash_text(fmt::format("{} {}", seed_in(seats_.path()), seat), file.st_ino));
}

}  // namespace takeback::app
