#include "os/log.hpp"

#include <array>
#include <exception>
#include <memory>
#include <mutex>
#include <utility>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace takeback::os {
namespace {

struct Log {
  std::mutex mutex;
  LogWording wording;
  spdlog::logger logger{"takeback", std::make_shared<spdlog::sinks::stderr_sink_st>()};
};

Log& the_log() {
  static Log log;
  return log;
}

spdlog::level::level_enum native_level(LogLevel level) {
  constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn, spdlog::level::err};
  return levels.at(static_cast<std::size_t>(level));
}

}  // namespace

void start_log(LogLevel least, LogWording wording) {
  Log& log = the_log();
  const std::scoped_lock lock(log.mutex);
  log.wording = std::move(wording);
  log.logger.set_level(native_level(least));
  log.logger.set_pattern("%Y-%m-%d %T %l: %v");
}

void log(LogLevel level, const base::Message& message) noexcept {
  try {
    Log& log = the_log();
    const std::scoped_lock lock(log.mutex);
    if (log.wording && log.logger.should_log(native_level(level))) {
      log.logger.log(native_level(level), spdlog::string_view_t(log.wording(message)));
    }
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): there is nowhere left to report it.
  }
}

}  // namespace takeback::os
