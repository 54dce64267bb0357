#pragma once

#include <functional>
#include <memory>
#include <string>

#include "base/descriptor.hpp"
#include "stand_in/exchange.hpp"

namespace takeback::stand_in {

/// An HTTP server on a free port of 127.0.0.1 that can send a reply slowly, or break it off.
class LoopbackServer {
public:
  /// `answer` is called on the server's threads.
  explicit LoopbackServer(std::function<Reply(const Request&)> answer);
  LoopbackServer(const LoopbackServer&) = delete;
  LoopbackServer& operator=(const LoopbackServer&) = delete;
  ~LoopbackServer();

  /// Such as http://127.0.0.1:40123.
  [[nodiscard]] std::string url() const;

private:
  class Daemon;
  std::unique_ptr<Daemon> daemon_;
};

/// A port of 127.0.0.1 that refuses connections, and that nothing else can take meanwhile.
class ClosedPort {
public:
  ClosedPort();

  [[nodiscard]] const std::string& url() const { return url_; }

private:
  base::Descriptor socket_;
  std::string url_;
};

}  // namespace takeback::stand_in
