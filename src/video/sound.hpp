#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace takeback::video {

/// One channel of 16-bit samples.
struct Sound {
  [[nodiscard]] std::chrono::milliseconds length() const {
    return std::chrono::milliseconds(std::ssize(samples) * 1000 / rate);
  }

  int rate = 22'050;
  std::vector<std::int16_t> samples{};
};

/// None unless it is a WAV file of that kind. Its stated length is not trusted: a program that writes to a pipe cannot
/// know it.
std::optional<Sound> read_wav(std::string_view bytes);

/// Without the silence at both ends, so that pauses are the film's own.
Sound trimmed(Sound sound);

/// The sounds, each from its time on, in a silence of the whole length. They must have one rate.
Sound laid_out(std::span<const Sound> sounds, std::span<const std::chrono::milliseconds> starts,
               std::chrono::milliseconds length);

/// The samples with no header, the low byte first.
std::string raw_bytes(const Sound& sound);

}  // namespace takeback::video
