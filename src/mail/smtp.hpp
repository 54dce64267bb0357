#pragma once

#include <chrono>
#include <functional>
#include <stop_token>
#include <string>
#include <utility>

#include "base/error.hpp"
#include "mail/message.hpp"

// SMTP by libcurl. The server's certificate is always verified. Without TLS nothing is sent, except to a server on this
// machine that offers none and needs no login.
namespace takeback::mail {

struct Server {
  std::string url;  ///< smtp:// for STARTTLS, or smtps://.
  std::string user{};
  std::string password{};
  std::string ca_file{};  ///< Certificates to trust in place of the system's.
  /// For each answer. That to the mail itself may take four times as long.
  std::chrono::milliseconds patience = std::chrono::seconds(20);
};

/// The server has been given the whole mail, and has neither taken nor refused it.
class Unconfirmed : public base::Error {
public:
  explicit Unconfirmed(base::Message message) : Error(base::ErrorKind::unavailable, std::move(message)) {}
};

/// Calls `before_handover` once, when the server is ready for the mail and cannot have it yet. If that throws, the
/// mail is withheld and the exception passes on. After any base::Error but Unconfirmed, the mail has not been taken.
void send(const Server& server, const Message& message, const std::function<void()>& before_handover = {},
          const std::stop_token& stop = {});

/// Connects and logs in, and sends no mail. Throws base::Error.
void try_server(const Server& server);

}  // namespace takeback::mail
