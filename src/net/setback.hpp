#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace takeback::net {

enum class Cause : std::uint8_t {
  unreachable,   ///< No connection could be made.
  untrusted,     ///< The certificate did not pass.
  silent,        ///< Nothing came for the idle timeout.
  cut,           ///< The connection broke, or the reply ended early.
  garbled,       ///< The reply is not what the server would send.
  oversized,     ///< The reply passed its cap.
  server_error,  ///< 5xx.
  rate_limited,  ///< 429.
};

/// A request that failed, and might not if it is repeated. `what()` is a technical detail. The
/// client that made the request retries, or turns it into a base::Error.
class Setback : public std::runtime_error {
public:
  explicit Setback(Cause cause, const std::string& detail = "", std::optional<std::chrono::seconds> retry_after = {})
      : std::runtime_error(detail), cause_(cause), retry_after_(retry_after) {}

  [[nodiscard]] Cause cause() const { return cause_; }
  [[nodiscard]] std::optional<std::chrono::seconds> retry_after() const { return retry_after_; }

private:
  Cause cause_;
  std::optional<std::chrono::seconds> retry_after_;
};

}  // namespace takeback::net
