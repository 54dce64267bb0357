#pragma once

#include <algorithm>
#include <chrono>
#include <utility>

namespace takeback::app {

/// Pauses that double with each failure in a row.
class Backoff {
public:
  using Pause = std::chrono::milliseconds;

  Backoff(Pause shortest, Pause longest) : shortest_(shortest), longest_(longest), next_(shortest) {}

  static Backoff for_reconnecting() { return {std::chrono::milliseconds(250), std::chrono::seconds(4)}; }

  Pause next() { return std::exchange(next_, std::min(2 * next_, longest_)); }
  void reset() { next_ = shortest_; }

private:
  Pause shortest_;
  Pause longest_;
  Pause next_;
};

}  // namespace takeback::app
