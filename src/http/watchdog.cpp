#include "http/watchdog.hpp"

#include <utility>

#include <poll.h>
#include <sys/socket.h>

namespace takeback::http {
namespace {

/// Short enough that a search for a position just left does not hold up the next.
constexpr std::chrono::milliseconds patrol_interval{40};

bool has_hung_up(int socket) {
  pollfd state{.fd = socket, .events = POLLRDHUP};
  return poll(&state, 1, 0) > 0;
}

}  // namespace

Watchdog::Watchdog() : thread_([this](const std::stop_token& stop) { patrol(stop); }) {}

void Watchdog::await_request(int socket, Clock::time_point deadline) { set(socket, {.deadline = deadline}); }

void Watchdog::await_answer(int socket, std::stop_source abandoned) {
  set(socket, {.abandoned = std::move(abandoned)});
}

void Watchdog::forget(int socket) {
  const std::scoped_lock lock(mutex_);
  watches_.erase(socket);
}

void Watchdog::set(int socket, Watch watch) {
  const std::scoped_lock lock(mutex_);
  if (watches_.insert_or_assign(socket, std::move(watch)).second) {
    watch_added_.notify_one();
  }
}

void Watchdog::patrol(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (watch_added_.wait(lock, stop, [&] { return !watches_.empty(); }) && !stop.stop_requested()) {
    for (auto& [socket, watch] : watches_) {
      if (Clock::now() >= watch.deadline) {
        shutdown(socket, SHUT_RDWR);
      } else if (watch.abandoned && has_hung_up(socket)) {
        watch.abandoned->request_stop();
      }
    }
    watch_added_.wait_for(lock, stop, patrol_interval, [] { return false; });
  }
}

}  // namespace takeback::http
