#pragma once

#include <chrono>
#include <span>
#include <vector>

#include "video/film.hpp"

namespace takeback::video {

inline constexpr std::chrono::milliseconds shortest_film = std::chrono::seconds(62);
inline constexpr std::chrono::milliseconds longest_film = std::chrono::seconds(178);
inline constexpr std::chrono::milliseconds travel_time{360};

/// When each slide comes on, and when its sentence starts.
struct Timeline {
  /// A time of the speech as it was recorded, in the finished video.
  [[nodiscard]] std::chrono::milliseconds played(std::chrono::milliseconds time) const;

  std::vector<std::chrono::milliseconds> slides;  ///< One more than there are slides: the last is the end.
  std::vector<std::chrono::milliseconds> speech;
  double tempo = 1;  ///< More than 1 if all of it has to be played faster.
};

/// Each slide stays for as long as its sentence takes, and its pause. To bring the whole between the shortest and the
/// longest film, the pauses give way first, and then the tempo.
Timeline timeline_of(std::span<const Slide> slides, std::span<const std::chrono::milliseconds> sentences);

}  // namespace takeback::video
