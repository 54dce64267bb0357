#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace takeback::files {

/// Bytes that come in blocks, once. A source that fails simply ends, so that all before the damage can be used.
class ByteSource {
public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// The first bytes, enough to tell a format by. Call it before `next`, which gives them again.
  std::string_view head();

  /// Empty at the end. A block lasts until the next is asked for.
  std::string_view next();

  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }
  /// Why it ended early, if it has.
  [[nodiscard]] const std::optional<base::Error>& failure() const { return failure_; }

protected:
  void fail(const base::Error& error) { failure_ = error; }

private:
  virtual std::string_view read_block() = 0;
  std::string_view read_unless_ended();

  std::string head_;
  bool head_pending_ = false;
  bool ended_ = false;
  std::uint64_t bytes_read_ = 0;
  std::optional<base::Error> failure_;
};

class MemorySource final : public ByteSource {
public:
  explicit MemorySource(std::string_view bytes) : rest_(bytes) {}

private:
  std::string_view read_block() override;

  std::string_view rest_;
};

class FileSource final : public ByteSource {
public:
  /// Standard input.
  FileSource();
  explicit FileSource(const std::filesystem::path& path);

private:
  std::string_view read_block() override;
  void fail_with_errno();

  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::vector<char> block_;
};

}  // namespace takeback::files
