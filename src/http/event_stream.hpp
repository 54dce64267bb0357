#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "http/request.hpp"
#include "http/response.hpp"

namespace takeback::http {

/// A value that a client can follow. It is polled, because other processes change the library too.
struct Feed {
  std::string event;
  std::function<std::string()> read;  ///< Gives one line.
  std::chrono::milliseconds interval{400};
  /// Proxies close a connection that stays silent.
  std::chrono::milliseconds heartbeat{15'000};
};

/// Server-sent events: the value at once and on each change, until the request is abandoned.
Response event_stream(const Request& request, Feed feed);

}  // namespace takeback::http
