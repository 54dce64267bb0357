#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "game/limits.hpp"
#include "http/guard.hpp"
#include "http/router.hpp"
#include "http/traffic.hpp"

namespace takeback::http {

/// docs/hosting.md lists them.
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
  /// Event streams and engine requests hold their connections for long, so together they may have only some of them.
  unsigned followers = 128;
  int engine_askers = 64;
  /// For one request, with the wait for an engine.
  std::chrono::milliseconds engine_time = std::chrono::seconds(60);
};

/// All that a server needs to answer requests.
struct Site {
  Router router;
  Guard guard;
  /// Is asked about each request but those for a route that is open to anyone.
  std::function<std::optional<Response>(const Request&)> login_refusal;
  std::string base_path;
  Limits limits;
  std::shared_ptr<Traffic> traffic = std::make_shared<Traffic>();
  std::filesystem::path spool_folder;
  std::string language;  ///< Of the log, and of the answer to a request that names none.
  /// Is told of failures that are the program's own fault, from any thread.
  std::function<void(std::string_view)> log_fault;
};

}  // namespace takeback::http
