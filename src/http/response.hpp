#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "http/request.hpp"
#include "http/status.hpp"

namespace takeback::http {

/// Waits for the next part of a body. Gives nothing at the end.
using Stream = std::function<std::optional<std::string>()>;

struct Response {
  Status status = Status::ok;
  Fields headers;
  std::variant<std::string, Stream> body;
};

}  // namespace takeback::http
