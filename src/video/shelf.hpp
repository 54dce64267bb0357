#pragma once

#include <chrono>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text_source.hpp"
#include "video/encoder.hpp"
#include "video/tools.hpp"

namespace takeback::video {

/// Each is two or three megabytes.
inline constexpr std::size_t most_kept = 30;

/// Each part is lower-case letters, digits and hyphens, or the key names nothing.
struct Key {
  auto operator<=>(const Key&) const = default;

  std::string owner;
  std::string lesson;
  std::string language;
};

struct ScriptLine {
  bool operator==(const ScriptLine&) const = default;

  std::chrono::milliseconds start{};
  std::string chapter;
  std::string text;
};

/// What is known of a finished video.
struct Sleeve {
  bool operator==(const Sleeve&) const = default;

  std::int64_t made = 0;  ///< In milliseconds since 1970.
  std::chrono::milliseconds length{};
  std::uintmax_t bytes = 0;
  base::TextSource source = base::TextSource::rule;
  Speaker speaker = Speaker::espeak;
  // The counts that it gives, by which it can be seen to be out of date.
  int reached = 0;
  int times = 0;
  std::vector<ScriptLine> script{};
};

/// The finished videos of a data folder, a folder each. They can be made again, so the oldest give way to new ones, and
/// one that is damaged counts as absent. Several threads and processes may use it at once.
class Shelf {
public:
  explicit Shelf(const std::filesystem::path& data) : folder_(data / "videos") {}

  [[nodiscard]] std::optional<Sleeve> find(const Key& key) const;
  /// For a key that was found.
  [[nodiscard]] std::filesystem::path video_file(const Key& key) const;
  [[nodiscard]] std::filesystem::path subtitle_file(const Key& key) const;

  /// Moves the recording here, whole or not at all. Throws base::Error.
  void put(const Key& key, const Recording& recording, const Sleeve& sleeve) const;
  void remove(const Key& key) const;
  /// Hands all videos of one owner to an heir, or without one removes them.
  void disown(std::string_view owner, std::optional<std::string_view> heir) const;

private:
  [[nodiscard]] std::optional<std::filesystem::path> folder_of(const Key& key) const;
  [[nodiscard]] std::vector<std::filesystem::path> folders() const;
  void make_room() const;

  std::filesystem::path folder_;
};

}  // namespace takeback::video
