#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

#include "game/limits.hpp"

namespace takeback::pgn {

/// The part of a stream that comes next. It always shows enough to hold the longest comment, so that no reader of
/// tokens has to think about the end of a buffer.
class Window {
public:
  static constexpr std::size_t lookahead = game::limits::comment_bytes + game::limits::kibibyte;

  /// Both must outlive the window.
  explicit Window(std::istream& input) : input_(&input) {}
  explicit Window(std::string_view text) : rest_(text) {}
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() = default;

  /// At least `lookahead` bytes, or all that is left. Earlier views become invalid.
  std::string_view rest() {
    if (input_ != nullptr && rest_.size() < lookahead) {
      refill();
    }
    return rest_;
  }

  void advance(std::size_t bytes) {
    rest_.remove_prefix(bytes);
    offset_ += bytes;
  }

  [[nodiscard]] std::uint64_t offset() const { return offset_; }

private:
  void refill();

  std::istream* input_ = nullptr;  // Null once it has ended.
  std::string buffer_;
  std::string_view rest_;
  std::uint64_t offset_ = 0;
};

}  // namespace takeback::pgn
