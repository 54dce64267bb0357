#pragma once

#include <optional>
#include <string>
#include <vector>

#include "http/request.hpp"
#include "http/response.hpp"

namespace takeback::http {

/// Keeps other web sites from using the server through the user's browser, which can reach loopback for them.
struct Guard {
  /// Nothing, if the request may pass.
  [[nodiscard]] std::optional<Response> refusal(const Request& request) const;

  /// A site that points its own name at this machine counts as the same origin, and only `Host` gives it away.
  bool checks_host = true;
  /// Names to accept besides localhost and IP addresses, which no site can own.
  std::vector<std::string> hosts;
};

}  // namespace takeback::http
