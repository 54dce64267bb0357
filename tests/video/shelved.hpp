#pragma once

#include "support/paths.hpp"
#include "video/shelf.hpp"

namespace takeback::video {

/// Puts a file with these bytes on the shelf of a data folder, as if it had been recorded.
inline Sleeve shelve(const std::filesystem::path& data, const Key& key, std::string_view bytes, std::int64_t made = 1) {
  const std::filesystem::path scratch = data / "recording";
  std::filesystem::create_directories(scratch);
  const Recording recording{.video = scratch / "film", .subtitles = scratch / "words"};
  test::write_file(recording.video, bytes);
  test::write_file(recording.subtitles, "WEBVTT\n");
  Sleeve sleeve{.made = made, .length = std::chrono::minutes(2), .bytes = bytes.size(), .reached = 1, .times = 1};
  sleeve.script.push_back({std::chrono::milliseconds(1500), "intro", "Ещё один урок."});
  Shelf(data).put(key, recording, sleeve);
  return sleeve;
}

}  // namespace takeback::video
