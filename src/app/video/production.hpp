#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

#include "app/application.hpp"
#include "app/doctor.hpp"
#include "app/video/lessons.hpp"
#include "app/video/script.hpp"

// The making of one video. Each failure, and a stop, is a base::Error.
namespace takeback::app {

enum class VideoStep : std::uint8_t { waiting, studying, writing, speaking, encoding };

constexpr auto enum_names(VideoStep /*tag*/) {
  return base::names("waiting", "studying", "writing", "speaking", "encoding");
}

struct VideoProgress {
  VideoStep step = VideoStep::waiting;
  double done = 0;  ///< Of the whole, from 0 to 1.
};

using VideoWatcher = std::function<void(VideoProgress)>;

/// The key of the error for a lesson whose move proves good enough.
inline constexpr std::string_view no_fault_found = "video.good_enough";

/// Throws unless ffmpeg and a voice for the language are there. It runs neither.
void require_video_tools(const Settings& settings, std::string_view language);

/// Has the engine look at the error, and the script written.
Script script_for(Application& application, const LessonEntry& entry, const VideoWatcher& watcher,
                  const std::stop_token& stop);

/// Puts the video on the shelf, in place of an earlier one.
video::Sleeve produce_video(Application& application, const LessonEntry& entry, const VideoWatcher& watcher,
                            const std::stop_token& stop);

/// For `doctor`. The program works without videos, so a fault is only a warning.
Check examine_ffmpeg(const Settings& settings);
Check examine_speech(const Settings& settings);

}  // namespace takeback::app
