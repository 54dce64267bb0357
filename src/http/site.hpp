#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "game/limits.hpp"
#include "http/guard.hpp"
#include "http/router.hpp"

namespace takeback::http {

/// docs/api.md lists them.
struct Limits {
  std::uint64_t body_bytes = 256 * game::limits::kibibyte;
  std::uint64_t upload_bytes = game::limits::upload_bytes;
  std::uint64_t large_upload_bytes = game::limits::expanded_bytes;
  /// For a request to arrive, and also how long a connection may be idle.
  std::chrono::milliseconds request_time = std::chrono::seconds(30);
  /// Each so many bytes of a body earn it another second.
  std::uint64_t min_bytes_per_second = 16 * game::limits::kibibyte;
  /// Each has a thread.
  unsigned connections = 256;
};

/// All that a server needs to answer requests.
struct Site {
  Router router;
  Guard guard;
  Limits limits;
  std::filesystem::path spool_folder;
  std::string language;  ///< Of the log, and of the answer to a request that names none.
  /// Is told of failures that are the program's own fault, from any thread.
  std::function<void(std::string_view)> log_fault;
};

}  // namespace takeback::http
