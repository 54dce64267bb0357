#include "store/file_header.hpp"

#include <cstddef>
#include <string>
#include <string_view>

#include <fcntl.h>
#include <unistd.h>

#include "base/descriptor.hpp"
#include "store/disk.hpp"
#include "store/migrations.hpp"

namespace takeback::store {
namespace {

// The fields that are read here, from "Database File Format" in SQLite's documentation.
struct HeaderField {
  std::size_t offset;
  std::size_t size;
};
constexpr std::size_t header_bytes = 100;
constexpr std::string_view sqlite_magic{"SQLite format 3\0", 16};
constexpr HeaderField page_size_field{16, 2};
constexpr HeaderField write_version_field{18, 1};
constexpr HeaderField page_count_field{28, 4};
constexpr HeaderField application_id_field{68, 4};
constexpr std::uintmax_t write_version_with_log = 2;

std::uintmax_t big_endian(std::string_view header, HeaderField field) {
  std::uintmax_t number = 0;
  for (const char byte : header.substr(field.offset, field.size)) {
    number = number << 8U | static_cast<unsigned char>(byte);
  }
  return number;
}

}  // namespace

std::optional<FileHeader> read_file_header(const std::filesystem::path& file) {
  const base::Descriptor opened(open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  std::string header(header_bytes, '\0');
  if (!opened.is_open() || pread(opened.get(), header.data(), header.size(), 0) < 0) {
    const std::string cause = last_system_error().message();
    throw base::Error(base::ErrorKind::invalid_input,
                      {"backup.unreadable", {{"path", file.string()}, {"cause", cause}}});
  }
  if (!header.starts_with(sqlite_magic) || big_endian(header, application_id_field) != application_id) {
    return std::nullopt;
  }
  return FileHeader{.bytes = big_endian(header, page_size_field) * big_endian(header, page_count_field),
                    .uses_log = big_endian(header, write_version_field) == write_version_with_log};
}

}  // namespace takeback::store
