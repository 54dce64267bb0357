#pragma once

#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "http/spool_file.hpp"

namespace takeback::http {

using Fields = std::map<std::string, std::string, std::less<>>;

struct Request {
  /// Empty if there is none. The name is in lower case.
  [[nodiscard]] std::string_view header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
  }

  std::string method;
  std::string path;  ///< Decoded, as the query is.
  Fields query;
  Fields headers;
  Fields path_parameters;  ///< By the names in the route's pattern.
  std::string language;    ///< To answer in.

  std::string peer;  ///< The IP address at the other end.
  bool is_http_1_0 = false;
  /// What comes before `path` in the browser's address. Unknown behind a proxy that does not tell.
  std::optional<std::string> base_path = "";

  std::string body;
  std::optional<SpoolFile> upload;  ///< In place of `body`, for a route that takes uploads.

  std::stop_token shutdown;   ///< The server is stopping.
  std::stop_token abandoned;  ///< The server is stopping, or the client has left.
};

}  // namespace takeback::http
