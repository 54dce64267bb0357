#include "http/event_stream.hpp"

#include <optional>
#include <stop_token>
#include <utility>

#include <fmt/core.h>

#include "base/sleep.hpp"

namespace takeback::http {
namespace {

class FeedFollower {
public:
  /// Reads the first value at once, while a failure can still be answered as a problem.
  FeedFollower(Feed feed, std::stop_token stop)
      : feed_(std::move(feed)), stop_(std::move(stop)), value_(feed_.read()) {}

  std::optional<std::string> operator()() {
    if (!std::exchange(has_begun_, true)) {
      return event();
    }
    // By the clock: on a busy machine the reads take time too, and a connection that stays silent is closed.
    const auto heartbeat_due = std::chrono::steady_clock::now() + feed_.heartbeat;
    while (std::chrono::steady_clock::now() < heartbeat_due) {
      if (!base::sleep_for(feed_.interval, stop_)) {
        return std::nullopt;
      }
      if (std::string value = feed_.read(); value != value_) {
        value_ = std::move(value);
        return event();
      }
    }
    return ":\n\n";
  }

private:
  [[nodiscard]] std::string event() const { return fmt::format("event: {}\ndata: {}\n\n", feed_.event, value_); }

  Feed feed_;
  std::stop_token stop_;
  std::string value_;
  bool has_begun_ = false;
};

}  // namespace

Response event_stream(const Request& request, Feed feed) {
  // The second header keeps nginx from holding events back.
  return {.headers = {{"Content-Type", "text/event-stream"}, {"X-Accel-Buffering", "no"}},
          .body = Stream(FeedFollower(std::move(feed), request.abandoned))};
}

}  // namespace takeback::http
