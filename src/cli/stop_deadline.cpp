#include "cli/stop_deadline.hpp"

#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <mutex>

#include "base/sleep.hpp"
#include "os/log.hpp"

namespace takeback::cli {
namespace {

/// Well within the 5 seconds that are promised.
constexpr std::chrono::seconds time_to_stop{3};

void await_either(const std::stop_token& one, const std::stop_token& other) {
  std::stop_source either;
  const std::stop_callback on_one(one, [&] { either.request_stop(); });
  const std::stop_callback on_other(other, [&] { either.request_stop(); });
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait(lock, either.get_token(), [] { return false; });
}

}  // namespace

StopDeadline::StopDeadline(const std::stop_token& stop)
    : watcher_([stop](const std::stop_token& in_time) {
        await_either(stop, in_time);
        if (base::sleep_for(time_to_stop, in_time)) {
          os::log(os::LogLevel::warning, {"work.abandoned"});
          std::_Exit(EXIT_SUCCESS);
        }
      }) {}

}  // namespace takeback::cli
