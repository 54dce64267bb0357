#include "support/broker.hpp"

#include <csignal>
#include <stdexcept>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <netinet/in.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "support/engines.hpp"

namespace takeback::test {
namespace {

pid_t spawn_logging_to(const std::filesystem::path& log, std::vector<std::string> words) {
  write_file(log, "");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  pid_t id = 0;
  const int error = posix_spawnp(&id, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category(), words[0]);
  }
  return id;
}

}  // namespace

// A socket that is bound but does not listen refuses connections, and lets the server bind the same port.
NatsServer::NatsServer() : reservation_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const int yes = 1;
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (setsockopt(reservation_.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
      bind(reservation_.get(), generic, size) != 0 || getsockname(reservation_.get(), generic, &size) != 0) {
    throw std::system_error(errno, std::generic_category(), "reserving a port");
  }
  port_ = ntohs(address.sin_port);
}

void NatsServer::start(std::string_view config) {
  launch(fmt::format("jetstream {{ store_dir: \"{}\" }}\n{}", (folder_ / "store").string(), config));
}

void NatsServer::start_without_jetstream() { launch(""); }

void NatsServer::launch(const std::string& config) {
  write_file(folder_ / "config", fmt::format("listen: \"127.0.0.1:{}\"\n{}\n", port_, config));
  const std::string debian = "/usr/sbin/nats-server";
  const auto log = folder_ / "log";
  process_ =
      spawn_logging_to(log, {std::filesystem::exists(debian) ? debian : "nats-server", "-c", folder_ / "config"});
  const auto is_ready = [&] { return read_file(log).find("Server is ready") != std::string::npos; };
  if (!eventually([&] { return is_ready() || !is_running(*process_); }) || !is_ready()) {
    throw std::runtime_error("nats-server did not start:\n" + read_file(log));
  }
}

void NatsServer::kill() {
  if (const auto id = std::exchange(process_, std::nullopt)) {
    ::kill(*id, SIGKILL);
    waitpid(*id, nullptr, 0);
  }
}

void NatsServer::freeze() const { ::kill(process_.value(), SIGSTOP); }

void NatsServer::wipe_store() const { std::filesystem::remove_all(folder_ / "store"); }

void make_certificate(const std::filesystem::path& name, const std::string& subject) {
  const std::string base = name;
  const pid_t id = spawn_logging_to(
      base + ".log", {"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes",
                      "-days", "2", "-subj", "/CN=" + name.filename().string(), "-addext", "subjectAltName=" + subject,
                      "-keyout", base + ".key", "-out", base + ".pem"});
  int status = 0;
  waitpid(id, &status, 0);
  if (status != 0) {
    throw std::runtime_error("openssl failed:\n" + read_file(base + ".log"));
  }
}

}  // namespace takeback::test
