#include "files/byte_source.hpp"

#include <cerrno>
#include <system_error>

#include "files/errors.hpp"
#include "game/limits.hpp"

namespace takeback::files {
namespace {

constexpr std::size_t block_bytes = 64 * game::limits::kibibyte;
constexpr std::size_t head_bytes = 4 * game::limits::kibibyte;

int leave_open(std::FILE* /*file*/) { return 0; }

}  // namespace

std::string_view ByteSource::head() {
  while (head_.size() < head_bytes && !ended_) {
    head_ += read_unless_ended();
    head_pending_ = !head_.empty();
  }
  return std::string_view(head_).substr(0, head_bytes);
}

std::string_view ByteSource::next() {
  if (head_pending_) {
    head_pending_ = false;
    return head_;
  }
  return read_unless_ended();
}

std::string_view ByteSource::read_unless_ended() {
  const std::string_view block = ended_ || failure_ ? std::string_view() : read_block();
  ended_ = block.empty();
  bytes_read_ += block.size();
  return block;
}

std::string_view MemorySource::read_block() {
  const std::string_view block = rest_.substr(0, block_bytes);
  rest_.remove_prefix(block.size());
  return block;
}

FileSource::FileSource() : name_("stdin"), file_(stdin, leave_open), block_(block_bytes) {}

FileSource::FileSource(const std::filesystem::path& path)
    : name_(path.string()), file_(nullptr, std::fclose), block_(block_bytes) {
  file_.reset(std::fopen(path.c_str(), "rbe"));
  if (!file_) {
    fail_with_errno();
  }
}

std::string_view FileSource::read_block() {
  const std::size_t received = std::fread(block_.data(), 1, block_.size(), file_.get());
  if (std::ferror(file_.get()) != 0) {
    fail_with_errno();
  }
  return {block_.data(), received};
}

void FileSource::fail_with_errno() {
  const std::error_code reason(errno, std::generic_category());
  fail(cannot_read(name_, reason));
}

}  // namespace takeback::files
