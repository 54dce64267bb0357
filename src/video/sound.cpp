#include "video/sound.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>

namespace takeback::video {
namespace {

constexpr std::size_t riff_header_bytes = 12;
constexpr std::size_t chunk_header_bytes = 8;
constexpr std::size_t format_bytes = 16;
constexpr std::uint32_t lowest_rate = 8'000;
constexpr std::uint32_t highest_rate = 48'000;
/// About 45 dB below the loudest sample.
constexpr int silence_level = 180;
/// Kept on either side, for the breath of a first or last consonant.
constexpr int margin_milliseconds = 40;

std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t width) {
  std::uint32_t number = 0;
  for (const char byte : bytes.substr(offset, width) | std::views::reverse) {
    number = (number << 8U) | static_cast<unsigned char>(byte);
  }
  return number;
}

std::optional<int> rate_in(std::string_view format) {
  const bool is_plain = format.size() >= format_bytes && number_at(format, 0, 2) == 1 && number_at(format, 2, 2) == 1 &&
                        number_at(format, 14, 2) == 16;
  const std::uint32_t rate = is_plain ? number_at(format, 4, 4) : 0;
  return rate >= lowest_rate && rate <= highest_rate ? std::optional(static_cast<int>(rate)) : std::nullopt;
}

}  // namespace

std::optional<Sound> read_wav(std::string_view bytes) {
  if (bytes.size() < riff_header_bytes || !bytes.starts_with("RIFF") || bytes.substr(8, 4) != "WAVE") {
    return std::nullopt;
  }
  bytes.remove_prefix(riff_header_bytes);
  std::optional<int> rate;
  while (bytes.size() >= chunk_header_bytes) {
    const std::string_view body = bytes.substr(chunk_header_bytes, number_at(bytes, 4, 4));
    if (bytes.starts_with("fmt ")) {
      rate = rate_in(body);
    } else if (bytes.starts_with("data") && rate) {
      Sound sound{.rate = *rate, .samples = std::vector<std::int16_t>(body.size() / 2)};
      for (std::size_t index = 0; index < sound.samples.size(); ++index) {
        sound.samples[index] = static_cast<std::int16_t>(number_at(body, 2 * index, 2));
      }
      return sound;
    }
    bytes.remove_prefix(std::min(bytes.size(), chunk_header_bytes + body.size() + (body.size() % 2)));
  }
  return std::nullopt;
}

Sound trimmed(Sound sound) {
  std::vector<std::int16_t>& samples = sound.samples;
  const auto is_audible = [](std::int16_t sample) { return std::abs(sample) > silence_level; };
  const std::ptrdiff_t margin = sound.rate * margin_milliseconds / 1000;
  const std::ptrdiff_t tail = std::ranges::find_if(samples.rbegin(), samples.rend(), is_audible) - samples.rbegin();
  samples.erase(samples.end() - std::max<std::ptrdiff_t>(0, tail - margin), samples.end());
  const std::ptrdiff_t head = std::ranges::find_if(samples, is_audible) - samples.begin();
  samples.erase(samples.begin(), samples.begin() + std::max<std::ptrdiff_t>(0, head - margin));
  return sound;
}

Sound laid_out(std::span<const Sound> sounds, std::span<const std::chrono::milliseconds> starts,
               std::chrono::milliseconds length) {
  const auto voiced = std::ranges::find_if(sounds, [](const Sound& sound) { return !sound.samples.empty(); });
  Sound track{.rate = voiced == sounds.end() ? Sound().rate : voiced->rate};
  const auto sample_at = [&](std::chrono::milliseconds time) {
    return static_cast<std::size_t>(time.count() * track.rate / 1000);
  };
  for (std::size_t index = 0; index < sounds.size(); ++index) {
    track.samples.resize(sample_at(starts[index]));
    track.samples.insert(track.samples.end(), sounds[index].samples.begin(), sounds[index].samples.end());
  }
  track.samples.resize(sample_at(length));
  return track;
}

std::string raw_bytes(const Sound& sound) {
  std::string bytes;
  bytes.reserve(2 * sound.samples.size());
  for (const std::int16_t sample : sound.samples) {
    const unsigned bits = static_cast<std::uint16_t>(sample);
    bytes += static_cast<char>(bits & 0xffU);
    bytes += static_cast<char>(bits >> 8U);
  }
  return bytes;
}

}  // namespace takeback::video
