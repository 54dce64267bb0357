#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>

#include "http/status.hpp"

namespace takeback::http {

/// What a server is doing and has done. Safe to use from many threads.
class Traffic {
public:
  using Clock = std::chrono::steady_clock;

  static constexpr std::array bucket_seconds{0.005, 0.025, 0.1, 0.25, 1.0, 5.0, 30.0};

  struct Tally {
    std::map<Status, std::uint64_t> answers;
    std::array<std::uint64_t, bucket_seconds.size()> within{};  ///< Answers that took at most so long.
    double seconds = 0;
  };
  /// By a route's method and pattern, so that no client can add to the keys.
  using Tallies = std::map<std::pair<std::string, std::string>, Tally>;

  void count(const std::string& method, const std::string& pattern, Status status, Clock::duration taken);
  [[nodiscard]] Tallies tallies() const;

  [[nodiscard]] std::atomic<int>& connections() { return connections_; }
  [[nodiscard]] std::atomic<int>& engine_askers() { return engine_askers_; }

private:
  mutable std::mutex mutex_;
  Tallies tallies_;
  std::atomic<int> connections_ = 0;
  std::atomic<int> engine_askers_ = 0;
};

}  // namespace takeback::http
