#pragma once

#include <chrono>
#include <stop_token>

namespace takeback::sources {

using Instant = std::chrono::sys_time<std::chrono::milliseconds>;

/// The time of day, and waiting. Tests put in one that does not really wait. Safe to use from any thread.
class Timer {
public:
  Timer() = default;
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;
  Timer(Timer&&) = delete;
  Timer& operator=(Timer&&) = delete;
  virtual ~Timer() = default;

  [[nodiscard]] virtual Instant now() const = 0;
  /// Returns early when a stop is requested.
  virtual void sleep(std::chrono::milliseconds duration, const std::stop_token& stop) = 0;
};

Timer& real_timer();

/// Throws the base::Error by which work ends on request.
void throw_if_stopped(const std::stop_token& stop);

}  // namespace takeback::sources
