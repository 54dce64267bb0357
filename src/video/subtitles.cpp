#include "video/subtitles.hpp"

#include <fmt/core.h>

namespace takeback::video {
namespace {

std::string timestamp(std::chrono::milliseconds time) {
  const auto count = time.count();
  return fmt::format("{:02}:{:02}.{:03}", count / 60'000, count / 1000 % 60, count % 1000);
}

std::string cue_text(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    switch (c) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      // On its way into the MP4 the text passes through a format in which these start styles.
      case '{': safe += '('; break;
      case '}': safe += ')'; break;
      case '\\': safe += '/'; break;
      default: safe += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }
  return safe;
}

}  // namespace

std::string web_vtt(std::span<const Cue> cues) {
  std::string file = "WEBVTT\n";
  for (const Cue& cue : cues) {
    file += fmt::format("\n{} --> {}\n{}\n", timestamp(cue.start), timestamp(cue.end), cue_text(cue.text));
  }
  return file;
}

}  // namespace takeback::video
