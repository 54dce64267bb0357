#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace takeback::sources {

struct HttpRequest {
  std::string url;
  std::vector<std::string> headers;  ///< Each as "Name: value".
  std::optional<std::string> body;   ///< With one, the request is a POST.
  std::size_t max_unread_bytes = 0;  ///< The cap on what is held of the reply, after decompression.
};

/// libcurl behind a pulling interface: one request at a time, on connections that are kept open. It follows no
/// redirect. Whatever waits throws a Setback on failure, and base::Error at once when a stop is requested.
class HttpSession {
public:
  HttpSession(std::chrono::milliseconds idle_timeout, std::stop_token stop);
  HttpSession(const HttpSession&) = delete;
  HttpSession& operator=(const HttpSession&) = delete;
  HttpSession(HttpSession&&) = delete;
  HttpSession& operator=(HttpSession&&) = delete;
  ~HttpSession();

  /// Waits for the head of the reply, and gives its status.
  int send(const HttpRequest& request);

  /// Empty if the reply has none.
  [[nodiscard]] std::string header(const char* name) const;
  [[nodiscard]] std::optional<std::chrono::seconds> retry_after() const;

  /// What has come of the body, after at most `wait`: maybe an empty text. Nothing once all has been read.
  std::optional<std::string> read_some(std::chrono::milliseconds wait);
  std::string read_rest();

  /// Ends the request. If the reply is still coming, this closes the connection and returns true.
  bool finish() noexcept;

private:
  class Transfer;
  std::unique_ptr<Transfer> transfer_;
};

}  // namespace takeback::sources
