#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "game/origin.hpp"
#include "net/setback.hpp"

namespace takeback::sources {

/// The least that the site should be left alone for after the setback.
std::chrono::seconds least_pause(game::Site site, const net::Setback& setback);

/// Decides how long to wait after each of a run of setbacks, and when to give up.
class Backoff {
public:
  /// `seed` decides the jitter.
  Backoff(game::Site site, std::uint64_t seed) : site_(site), random_(seed) {}

  /// The wait doubles each time, is never less than the site asked for, and has up to a quarter added at random.
  std::optional<std::chrono::milliseconds> next_wait(const net::Setback& setback);

  /// Something was achieved, so the next setback starts a new run.
  void reset() { failures_ = 0; }

private:
  game::Site site_;
  std::uint64_t random_;
  int failures_ = 0;
};

}  // namespace takeback::sources
