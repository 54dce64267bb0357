#pragma once

#include <stop_token>
#include <thread>

namespace takeback::cli {

/// Ends the program, with success, if this object still lives 3 seconds after the stop. Waits and long jobs obey a stop
/// themselves; this is for a computation that does not, such as many reports at once on a slow machine. Every write is
/// a transaction and child processes die with their parent, so nothing is left half done.
class StopDeadline {
public:
  explicit StopDeadline(const std::stop_token& stop);

private:
  std::jthread watcher_;
};

}  // namespace takeback::cli
