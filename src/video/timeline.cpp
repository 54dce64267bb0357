#include "video/timeline.hpp"

#include <algorithm>

namespace takeback::video {
namespace {

using std::chrono::milliseconds;

/// The eye finds the new picture before the voice speaks of it.
constexpr milliseconds lead_time{120};
constexpr milliseconds opening_silence{600};
constexpr double least_pause_share = 0.6;

milliseconds scaled(milliseconds time, double factor) { return std::chrono::floor<milliseconds>(time * factor); }

double ratio(milliseconds part, milliseconds whole) {
  return static_cast<double>(part.count()) / static_cast<double>(std::max(whole, milliseconds(1)).count());
}

}  // namespace

milliseconds Timeline::played(milliseconds time) const { return scaled(time, 1 / tempo); }

Timeline timeline_of(std::span<const Slide> slides, std::span<const milliseconds> sentences) {
  const auto lead_of = [](std::size_t index) { return index == 0 ? opening_silence : lead_time; };
  const auto busy_time = [&](std::size_t index) { return lead_of(index) + std::max(sentences[index], travel_time); };
  milliseconds busy{};
  milliseconds pauses{};
  for (std::size_t index = 0; index < slides.size(); ++index) {
    busy += busy_time(index);
    pauses += slides[index].pause;
  }
  const milliseconds wanted = std::clamp(busy + pauses, shortest_film, longest_film);
  const double pause_share = std::max(least_pause_share, ratio(wanted - busy, pauses));

  Timeline timeline{.slides = {milliseconds()}, .speech = {}};
  for (std::size_t index = 0; index < slides.size(); ++index) {
    const milliseconds start = timeline.slides.back();
    timeline.speech.push_back(start + lead_of(index));
    timeline.slides.push_back(start + busy_time(index) + scaled(slides[index].pause, pause_share));
  }
  timeline.tempo = std::max(1.0, ratio(timeline.slides.back(), longest_film));
  return timeline;
}

}  // namespace takeback::video
