#pragma once

#include <chrono>
#include <string>

#include "cli/console.hpp"

namespace takeback::cli {

/// How a long command is getting on, on stderr: one line that changes in a terminal, and a line now and then in a log.
/// Quick commands show nothing. For one thread at a time.
class Progress {
public:
  explicit Progress(const Console& console);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  Progress(Progress&&) = delete;
  Progress& operator=(Progress&&) = delete;
  ~Progress() { clear(); }

  /// Cheap enough to call for every game.
  void show(const base::Message& message);
  /// Removes the line, before something else is printed.
  void clear();

private:
  const Console* console_;
  bool in_terminal_;
  bool on_screen_ = false;
  std::chrono::steady_clock::time_point next_;
};

/// "40 s", "12 min" or "3 h 5 min".
std::string duration_text(const Console& console, std::chrono::duration<double> time);

}  // namespace takeback::cli
