#pragma once

#include <memory>

#include "http/listener.hpp"
#include "http/site.hpp"

namespace takeback::http {

/// Answers requests for as long as it lives, on a thread for each connection. The one user of libmicrohttpd.
class Server {
public:
  Server(Listener listener, Site site);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  /// Calls off the requests in progress, and waits until their handlers have returned.
  ~Server();

private:
  class Daemon;
  std::unique_ptr<Daemon> daemon_;
};

}  // namespace takeback::http
