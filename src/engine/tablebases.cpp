#include "engine/tablebases.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string_view>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace takeback::engine {
namespace {

constexpr std::string_view results_magic = "\x71\xe8\x23\x5d";
constexpr std::string_view distances_magic = "\xd7\x66\x0c\xa5";
/// A whole file is blocks of 64 bytes, and a checksum.
constexpr std::uintmax_t block_bytes = 64;
constexpr std::uintmax_t checksum_bytes = 16;

/// Such as "KRPvKR".
bool names_an_ending(std::string_view name) {
  return name.starts_with('K') && name.find("vK") != std::string_view::npos &&
         name.find_first_not_of("KQRBNPv") == std::string_view::npos;
}

void check_table(const std::filesystem::path& file, std::string_view magic) {
  std::string start(magic.size(), '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  if (std::error_code ignored; start != magic || file_size(file, ignored) % block_bytes != checksum_bytes) {
    throw base::Error(base::ErrorKind::usage, {"engine.damaged_tablebase", {{"path", file.string()}}});
  }
}

void survey_folder(std::string_view folder, Tablebases& found) {
  std::error_code error;
  // A line break would end the command that names the folder to the engine.
  if (folder.find_first_of("\r\n") != std::string_view::npos) {
    error = std::make_error_code(std::errc::invalid_argument);
  }
  for (const auto& entry :
       error ? std::filesystem::directory_iterator() : std::filesystem::directory_iterator(folder, error)) {
    const std::string name = entry.path().stem().string();
    if (names_an_ending(name) && entry.path().extension() == ".rtbw") {
      check_table(entry.path(), results_magic);
      ++found.endings;
      found.max_men = std::max(found.max_men, static_cast<int>(name.size()) - 1);
    } else if (names_an_ending(name) && entry.path().extension() == ".rtbz") {
      check_table(entry.path(), distances_magic);
    }
  }
  if (error) {
    throw base::Error(base::ErrorKind::usage,
                      {"engine.unreadable_tablebases", {{"path", folder}, {"reason", error.message()}}});
  }
}

}  // namespace

Tablebases survey_tablebases(const std::string& folders) {
  Tablebases found;
  if (folders.empty()) {
    return found;
  }
  for (const std::string_view folder : base::split(folders, ':')) {
    survey_folder(folder, found);
  }
  if (found.endings == 0) {
    throw base::Error(base::ErrorKind::usage, {"engine.no_tablebases", {{"path", folders}}});
  }
  return found;
}

}  // namespace takeback::engine
