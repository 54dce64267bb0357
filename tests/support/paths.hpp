#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace takeback::test {

/// A file of the checkout, such as "tests/fixtures/club.pgn".
std::filesystem::path source_path(std::string_view relative);

/// A file in the folder that TAKEBACK_CORPUS names. Without it, the test skips.
std::optional<std::filesystem::path> corpus_path(std::string_view relative);

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view bytes);
/// Sorted.
std::vector<std::string> names_in(const std::filesystem::path& folder);

/// A new folder that is removed with everything in it.
class TempDir {
public:
  TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;
  TempDir(TempDir&&) = delete;
  TempDir& operator=(TempDir&&) = delete;
  ~TempDir();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

private:
  std::filesystem::path path_;
};

}  // namespace takeback::test
