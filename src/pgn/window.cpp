#include "pgn/window.hpp"

#include <istream>

namespace takeback::pgn {

void Window::refill() {
  constexpr std::size_t block = 32 * game::limits::kibibyte;
  buffer_.erase(0, buffer_.size() - rest_.size());
  while (input_ != nullptr && buffer_.size() < 2 * lookahead) {
    const std::size_t kept = buffer_.size();
    buffer_.resize(kept + block);
    const auto received = static_cast<std::size_t>(input_->rdbuf()->sgetn(&buffer_[kept], block));
    buffer_.resize(kept + received);
    if (received < block) {
      input_ = nullptr;
    }
  }
  rest_ = buffer_;
}

}  // namespace takeback::pgn
