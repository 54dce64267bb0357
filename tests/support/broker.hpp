#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "base/descriptor.hpp"
#include "support/paths.hpp"

namespace takeback::test {

/// Debian's nats-server on loopback. Its port stays reserved, and its store stays, while it is not running.
class NatsServer {
public:
  NatsServer();
  NatsServer(const NatsServer&) = delete;
  NatsServer& operator=(const NatsServer&) = delete;
  NatsServer(NatsServer&&) = delete;
  NatsServer& operator=(NatsServer&&) = delete;
  ~NatsServer() { kill(); }

  /// Returns once it is ready. `config` is added to its configuration file.
  void start(std::string_view config = {});
  void start_without_jetstream();
  void kill();
  /// It keeps its connections, and answers nothing.
  void freeze() const;
  void wipe_store() const;

  [[nodiscard]] int port() const { return port_; }
  [[nodiscard]] std::string url() const { return "nats://127.0.0.1:" + std::to_string(port_); }

private:
  void launch(const std::string& config);

  TempDir folder_;
  base::Descriptor reservation_;
  int port_ = 0;
  std::optional<pid_t> process_;
};

/// Writes NAME.pem, which signs itself, and NAME.key. `subject` is such as "IP:127.0.0.1".
void make_certificate(const std::filesystem::path& name, const std::string& subject);

}  // namespace takeback::test
