#pragma once

#include <filesystem>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "video/film.hpp"
#include "video/speech.hpp"
#include "video/subtitles.hpp"

namespace takeback::video {

struct Recording {
  std::filesystem::path video;      ///< MP4: H.264, AAC and a subtitle track.
  std::filesystem::path subtitles;  ///< WebVTT.
  std::chrono::milliseconds length{};
  std::vector<std::chrono::milliseconds> starts{};  ///< Of each slide.
};

/// Makes the files in `scratch`, from the film and the sound of each slide. Throws base::Error.
///
/// The frame rate varies: a board at rest is drawn once, and encoded once a second. No text of the film reaches
/// ffmpeg's arguments.
Recording record(const Film& film, std::span<const Sound> sounds, const std::string& ffmpeg,
                 const std::filesystem::path& scratch, const Report& report, const std::stop_token& stop);

}  // namespace takeback::video
