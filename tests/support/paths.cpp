#include "support/paths.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace takeback::test {

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(TAKEBACK_SOURCE_DIR) / relative;
}

std::optional<std::filesystem::path> corpus_path(std::string_view relative) {
  const char* const folder = std::getenv("TAKEBACK_CORPUS");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
  if (folder == nullptr || !std::filesystem::exists(std::filesystem::path(folder) / relative)) {
    return std::nullopt;
  }
  return std::filesystem::path(folder) / relative;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::runtime_error("cannot read " + path.string());
  }
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes << std::flush)) {
    throw std::runtime_error("cannot write " + path.string());
  }
}

std::vector<std::string> names_in(const std::filesystem::path& folder) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

TempDir::TempDir() {
  std::string name = std::filesystem::temp_directory_path() / "takeback-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw std::runtime_error("cannot make a temporary folder");
  }
  path_ = name;
}

TempDir::~TempDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace takeback::test
