#include "sources/timer.hpp"

#include "base/error.hpp"
#include "base/sleep.hpp"

namespace takeback::sources {
namespace {

class RealTimer final : public Timer {
public:
  [[nodiscard]] Instant now() const override {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
  }

  void sleep(std::chrono::milliseconds duration, const std::stop_token& stop) override {
    base::sleep_for(duration, stop);
  }
};

}  // namespace

Timer& real_timer() {
  static RealTimer timer;
  return timer;
}

void throw_if_stopped(const std::stop_token& stop) {
  if (stop.stop_requested()) {
    throw base::Error(base::ErrorKind::unavailable, {"sync.stopped"});
  }
}

}  // namespace takeback::sources
