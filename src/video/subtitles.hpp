#pragma once

#include <chrono>
#include <span>
#include <string>

namespace takeback::video {

struct Cue {
  std::chrono::milliseconds start;
  std::chrono::milliseconds end;
  std::string text;  ///< Plain: nothing in it can start a tag, a style or another cue.
};

std::string web_vtt(std::span<const Cue> cues);

}  // namespace takeback::video
