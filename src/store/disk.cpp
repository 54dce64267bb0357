#include "store/disk.hpp"

#include <cerrno>
#include <tuple>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/descriptor.hpp"

namespace takeback::store {

DiskFull::DiskFull(const std::filesystem::path& folder)
    : Error(base::ErrorKind::unavailable, {"store.disk_full", {{"path", folder.string()}}}) {}

Unwritable::Unwritable(const std::filesystem::path& folder, std::string_view cause)
    : Error(base::ErrorKind::unavailable, {"store.unwritable", {{"path", folder.string()}, {"cause", cause}}}) {}

bool means_no_room(int error_number) {
  return error_number == ENOSPC || error_number == EDQUOT || error_number == EFBIG;
}

void check_disk_step(const std::filesystem::path& folder, std::error_code error) {
  if (means_no_room(error.value())) {
    throw DiskFull(folder);
  }
  if (error) {
    throw Unwritable(folder, error.message());
  }
}

std::error_code last_system_error() { return {errno, std::generic_category()}; }

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  check_disk_step(folder, error);
}

std::optional<std::uintmax_t> free_bytes(const std::filesystem::path& folder) {
  std::error_code error;
  const std::filesystem::space_info space = std::filesystem::space(folder, error);
  // Some file systems have no size to report.
  return error || space.capacity == 0 ? std::nullopt : std::optional(space.available);
}

std::uintmax_t bytes_of(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  return error ? 0 : size;
}

std::uintmax_t megabytes(std::uintmax_t bytes) {
  constexpr std::uintmax_t megabyte = 1ULL << 20U;
  return (bytes + megabyte - 1) / megabyte;
}

void flush_to_disk(const std::filesystem::path& path) {
  const base::Descriptor opened(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  // Some file systems cannot flush a folder.
  if (!opened.is_open() || (fsync(opened.get()) != 0 && errno != EINVAL)) {
    const std::error_code error = last_system_error();
    check_disk_step(path.parent_path(), error);
  }
}

void move_into_place(const std::filesystem::path& file, const std::filesystem::path& place) {
  flush_to_disk(file);
  std::error_code error;
  std::filesystem::rename(file, place, error);
  check_disk_step(place.parent_path(), error);
  flush_to_disk(place.parent_path());
}

void give_to_owner_of(const std::filesystem::path& folder, const std::filesystem::path& made) {
  if (struct stat status{}; geteuid() == 0 && stat(folder.c_str(), &status) == 0) {
    std::ignore = lchown(made.c_str(), status.st_uid, status.st_gid);
  }
}

void share_like(const std::filesystem::path& model, const std::filesystem::path& made) {
  if (struct stat status{}; stat(model.c_str(), &status) == 0) {
    std::ignore = chmod(made.c_str(), S_IRUSR | S_IWUSR | (status.st_mode & (S_IRWXG | S_IRWXO)));
  }
}

std::filesystem::path log_of(std::filesystem::path database_file) { return database_file += "-wal"; }

}  // namespace takeback::store
