#include "app/video/studio.hpp"

#include <algorithm>
#include <exception>
#include <utility>

#include "base/error.hpp"
#include "os/log.hpp"

namespace takeback::app {

VideoJob Studio::order(LessonEntry entry) {
  require_video_tools(application_->settings(), entry.key.language);
  const std::scoped_lock lock(mutex_);
  if (const auto known = jobs_.find(entry.key); known != jobs_.end() && !known->second.failure) {
    return known->second;
  }
  if (orders_.size() >= most_orders) {
    throw base::Error(base::ErrorKind::conflict, {"video.too_many", {{"most", most_orders}}});
  }
  jobs_[entry.key] = {};
  orders_.push_back({.entry = std::move(entry)});
  if (!thread_.joinable()) {
    thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
  }
  ordered_.notify_one();
  return {};
}

std::optional<VideoJob> Studio::job(const video::Key& key) const {
  const std::scoped_lock lock(mutex_);
  const auto found = jobs_.find(key);
  return found == jobs_.end() ? std::nullopt : std::optional(found->second);
}

void Studio::call_off(const video::Key& key) {
  const std::scoped_lock lock(mutex_);
  jobs_.erase(key);
  if (orders_.empty()) {
    return;
  }
  const auto is_meant = [&](const Order& order) { return order.entry.key == key; };
  if (is_meant(orders_.front())) {
    orders_.front().stop.request_stop();
  }
  orders_.erase(std::remove_if(std::next(orders_.begin()), orders_.end(), is_meant), orders_.end());
}

void Studio::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (ordered_.wait(lock, stop, [this] { return !orders_.empty(); }) && !stop.stop_requested()) {
    Order order = orders_.front();
    lock.unlock();
    const std::stop_callback on_shutdown(stop, [&order] { order.stop.request_stop(); });
    std::optional<base::Message> failure = carry_out(order);
    lock.lock();
    orders_.pop_front();
    if (order.stop.stop_requested()) {
      continue;
    }
    if (failure) {
      jobs_[order.entry.key].failure = std::move(failure);
    } else {
      jobs_.erase(order.entry.key);
    }
  }
}

std::optional<base::Message> Studio::carry_out(const Order& order) {
  const auto watcher = [&](VideoProgress progress) {
    const std::scoped_lock lock(mutex_);
    if (!order.stop.stop_requested()) {
      jobs_[order.entry.key].progress = progress;
    }
  };
  try {
    produce_video(*application_, order.entry, watcher, order.stop.get_token());
    return std::nullopt;
  } catch (const base::Error& error) {
    return error.message();
  } catch (const std::exception& error) {
    os::log(os::LogLevel::error, {"video.fault", {{"reason", error.what()}}});
    return base::Message{"video.failed"};
  }
}

}  // namespace takeback::app
