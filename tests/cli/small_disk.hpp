#pragma once

#include <cstdint>
#include <filesystem>

namespace takeback::test {

/// A real file system of 8 MB on a folder, which only this thread and the programs that it starts can see.
class SmallDisk {
public:
  explicit SmallDisk(std::filesystem::path folder);
  SmallDisk(const SmallDisk&) = delete;
  SmallDisk& operator=(const SmallDisk&) = delete;
  ~SmallDisk();

  /// False where mounting is not allowed.
  [[nodiscard]] bool is_mounted() const { return is_mounted_; }

  void fill(std::uintmax_t bytes_left = 0) const;
  void make_room() const;
  void make_read_only() const;

private:
  std::filesystem::path folder_;
  bool is_mounted_;
};

}  // namespace takeback::test
