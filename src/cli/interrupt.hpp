#pragma once

#include <stop_token>
#include <thread>

namespace takeback::cli {

/// While it lives, Ctrl-C, SIGTERM and a closed terminal ask for a stop instead of ending the program. A second
/// Ctrl-C ends it. There may be only one at a time.
class Interrupt {
public:
  Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  Interrupt(Interrupt&&) = delete;
  Interrupt& operator=(Interrupt&&) = delete;
  ~Interrupt();

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

private:
  std::stop_source source_;
  std::jthread watcher_;
};

}  // namespace takeback::cli
