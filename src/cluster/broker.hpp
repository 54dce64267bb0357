#pragma once

#include <string>
#include <string_view>

namespace takeback::cluster {

/// Where a NATS server is, and what gets us in. What is empty is not used.
struct Broker {
  /// Reads nats://HOST[:PORT] or tls://HOST[:PORT], with USER:PASSWORD@ or TOKEN@ before the host if need be.
  /// The usage error does not quote the text, which may hold a secret.
  static Broker at(std::string_view url);

  /// Without credentials, so it may be shown.
  [[nodiscard]] std::string url() const;

  bool operator==(const Broker&) const = default;

  std::string host;
  int port = 0;
  bool needs_tls = false;

  std::string user{};
  std::string password{};
  std::string token{};
  std::string credentials_file{};

  std::string ca_file{};  ///< Instead of the system's authorities.
  std::string certificate_file{};
  std::string key_file{};
};

}  // namespace takeback::cluster
