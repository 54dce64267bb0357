#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"

// The other programs that a video needs. Each failure is a base::Error that says what to install.
namespace takeback::video {

/// The settings of those names: a path, a name on PATH, or empty for the usual place.
struct Tools {
  std::string ffmpeg{};
  std::string espeak{};
  std::string piper{};
  std::filesystem::path voices{};
};

std::string locate_ffmpeg(const Tools& tools);

/// Throws unless it runs, and has the encoders that a video needs.
void try_ffmpeg(const std::string& path, const std::stop_token& stop = {});

enum class Speaker : std::uint8_t { piper, espeak };

constexpr auto enum_names(Speaker /*tag*/) { return base::names("piper", "espeak"); }

struct Voice {
  Speaker speaker = Speaker::espeak;
  std::string program;
  std::string model;  ///< Piper's file, or eSpeak's name for the language.
};

/// Those that can speak the language, the best first. There is at least one.
std::vector<Voice> locate_voices(const Tools& tools, std::string_view language);

}  // namespace takeback::video
