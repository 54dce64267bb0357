#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

#include "app/video/production.hpp"

namespace takeback::app {

struct VideoJob {
  VideoProgress progress{};
  std::optional<base::Message> failure{};
};

/// Makes videos in the background, one after the other. Its thread starts with the first order. Orders do not outlive
/// it. Safe to use from many threads.
class Studio {
public:
  static constexpr std::size_t most_orders = 8;

  explicit Studio(Application& application) : application_(&application) {}

  /// One that is ordered already stays as it is. Throws base::Error if a program is missing or too many are waiting.
  VideoJob order(LessonEntry entry);
  /// None once the video is made or called off. A failure stays until it is called off or ordered again.
  [[nodiscard]] std::optional<VideoJob> job(const video::Key& key) const;
  void call_off(const video::Key& key);

private:
  struct Order {
    LessonEntry entry;
    std::stop_source stop{};
  };

  void work(const std::stop_token& stop);
  std::optional<base::Message> carry_out(const Order& order);

  Application* application_;
  mutable std::mutex mutex_;
  std::condition_variable_any ordered_;
  std::deque<Order> orders_;  // The first is being carried out. One that is called off then stays until it has stopped.
  std::map<video::Key, VideoJob> jobs_;
  std::jthread thread_;  // Last, so that it ends before what it uses.
};

}  // namespace takeback::app
