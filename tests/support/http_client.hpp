#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/descriptor.hpp"
#include "http/request.hpp"

// Clients for a server that the test itself has started on loopback.
namespace takeback::test {

struct Reply {
  [[nodiscard]] nlohmann::json json() const { return nlohmann::json::parse(body); }
  /// The key of a problem's message.
  [[nodiscard]] std::string key() const { return json().at("key"); }

  int status = 0;
  http::Fields headers;  ///< By their names in lower case. A repeated one has a line for each value.
  std::string body;      ///< Unpacked, if it came compressed.
};

struct Call {
  std::string method = "GET";
  std::string target;
  std::string body;
  std::vector<std::string> headers;  ///< "Name: value"
};

/// Goes through libcurl. Throws if no whole reply comes.
Reply fetch(int port, const Call& call);

/// For what a well-behaved client would not do. Throws where the server keeps it waiting for two minutes.
class RawClient {
public:
  explicit RawClient(int port);

  /// False once the server has closed the connection.
  bool send(std::string_view bytes);
  /// What arrives up to the end of `marker`, or else until the server closes the connection.
  std::string read_through(std::string_view marker);
  std::string read_to_end() { return read_through(std::string_view("\0", 1)); }

private:
  base::Descriptor socket_;
  std::string unread_;
};

}  // namespace takeback::test
