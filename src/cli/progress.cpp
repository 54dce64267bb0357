#include "cli/progress.hpp"

#include <iostream>
#include <utility>

#include <unistd.h>

namespace takeback::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto first_progress_after = 500ms;
constexpr std::chrono::milliseconds terminal_interval = 200ms;
constexpr std::chrono::milliseconds log_interval = 10s;
constexpr std::string_view erase_line = "\r\x1b[K";

}  // namespace

Progress::Progress(const Console& console)
    : console_(&console),
      in_terminal_(isatty(STDERR_FILENO) != 0),
      next_(std::chrono::steady_clock::now() + first_progress_after) {}

void Progress::show(const base::Message& message) {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_) {
    return;
  }
  next_ = now + (in_terminal_ ? terminal_interval : log_interval);
  if (in_terminal_) {
    std::cerr << std::string(erase_line) + console_->text(message);
    on_screen_ = true;
  } else {
    console_->warn(message);
  }
}

void Progress::clear() {
  if (std::exchange(on_screen_, false)) {
    std::cerr << erase_line;
  }
}

std::string duration_text(const Console& console, std::chrono::duration<double> time) {
  if (const auto seconds = std::chrono::ceil<std::chrono::seconds>(time); seconds < 100s) {
    return console.text({"cli.seconds", {{"seconds", seconds.count()}}});
  }
  const auto minutes = std::chrono::round<std::chrono::minutes>(time);
  if (minutes < 1h) {
    return console.text({"cli.minutes", {{"minutes", minutes.count()}}});
  }
  return console.text({"cli.hours", {{"hours", minutes / 1h}, {"minutes", (minutes % 1h).count()}}});
}

}  // namespace takeback::cli
