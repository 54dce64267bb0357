#include "stand_in/loopback_server.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <stdexcept>
#include <string_view>
#include <utility>

#include <arpa/inet.h>
#include <microhttpd.h>
#include <poll.h>

#include "base/strings.hpp"

namespace takeback::stand_in {
namespace {

sockaddr_in any_loopback_port() { return {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}}; }

std::string loopback_url(int port) { return "http://127.0.0.1:" + std::to_string(port); }

/// Waits at most so long for either side to close the socket. -1 waits for ever.
bool hangs_up(int socket, int milliseconds) {
  pollfd watch{.fd = socket, .events = POLLRDHUP, .revents = 0};
  return poll(&watch, 1, milliseconds) > 0;
}

Fields fields_of(MHD_Connection* connection, MHD_ValueKind kind) {
  Fields fields;
  const auto add = [](void* into, MHD_ValueKind from, const char* name, const char* value) {
    static_cast<Fields*>(into)->emplace(from == MHD_HEADER_KIND ? base::to_lower(name) : name, value ? value : "");
    return MHD_YES;
  };
  MHD_get_connection_values(connection, kind, add, &fields);
  return fields;
}

}  // namespace

/// The sockets on which a reply is being sent.
class BusySockets {  // NOLINT(misc-use-internal-linkage): a member of Daemon, which the header names
public:
  void add(int socket, const std::string& path) {
    const std::scoped_lock lock(mutex_);
    paths_[socket] = path;
  }

  void remove(int socket) {
    const std::scoped_lock lock(mutex_);
    paths_.erase(socket);
  }

  std::vector<std::string> paths_with_a_listener() {
    const std::scoped_lock lock(mutex_);
    std::vector<std::string> paths;
    for (const auto& [socket, path] : paths_) {
      if (!hangs_up(socket, 0)) {
        paths.push_back(path);
      }
    }
    return paths;
  }

private:
  std::mutex mutex_;
  std::map<int, std::string> paths_;
};

namespace {

struct Exchange {
  BusySockets* busy = nullptr;
  int socket = -1;
  Request request;
  Reply reply;
};

ssize_t send_more(void* context, std::uint64_t sent, char* buffer, std::size_t room) {
  const auto& [busy, socket, request, reply] = *static_cast<Exchange*>(context);
  std::string_view piece = std::string_view(reply.body).substr(sent, room);
  if (piece.empty()) {
    if (reply.ending == Ending::stall) {
      hangs_up(socket, -1);
    }
    busy->remove(socket);
    return reply.ending == Ending::whole ? MHD_CONTENT_READER_END_OF_STREAM : MHD_CONTENT_READER_END_WITH_ERROR;
  }
  if (reply.pace.count() > 0) {
    if (sent > 0 && hangs_up(socket, static_cast<int>(reply.pace.count()))) {
      return MHD_CONTENT_READER_END_WITH_ERROR;
    }
    piece = piece.substr(0, std::min(piece.find('\n'), piece.size()) + 1);
  }
  return static_cast<ssize_t>(piece.copy(buffer, room));
}

MHD_Result start_reply(MHD_Connection* connection, Exchange& exchange) {
  constexpr std::size_t block_bytes = 16'384;
  const Reply& reply = exchange.reply;
  MHD_Response* response = nullptr;
  if (reply.body.empty() && reply.ending == Ending::whole) {
    response = MHD_create_response_from_buffer(0, nullptr, MHD_RESPMEM_PERSISTENT);
  } else {
    exchange.busy->add(exchange.socket, exchange.request.path);
    response = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, block_bytes, &send_more, &exchange, nullptr);
  }
  for (const auto& [name, value] : reply.headers) {
    MHD_add_response_header(response, name.c_str(), value.c_str());
  }
  const MHD_Result result = MHD_queue_response(connection, reply.status, response);
  MHD_destroy_response(response);
  return result;
}

}  // namespace

class LoopbackServer::Daemon {
public:
  explicit Daemon(std::function<Reply(const Request&)> answer) : answer_(std::move(answer)) {
    sockaddr_in address = any_loopback_port();
    daemon_.reset(MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD, 0, nullptr, nullptr,
                                   &on_request, this, MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_NOTIFY_COMPLETED,
                                   &on_done, nullptr, MHD_OPTION_END));
    if (!daemon_) {
      throw std::runtime_error("cannot listen on 127.0.0.1");
    }
  }

  [[nodiscard]] int port() const { return MHD_get_daemon_info(daemon_.get(), MHD_DAEMON_INFO_BIND_PORT)->port; }

private:
  /// Called for the head, for each piece of the body, and once more.
  static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path, const char* method,
                               const char* /*version*/, const char* upload, std::size_t* upload_size, void** context) {
    auto& daemon = *static_cast<Daemon*>(self);
    if (*context == nullptr) {
      *context =
          new Exchange{.busy = &daemon.busy_,
                       .socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
                       .request = {.method = method,
                                   .path = path,
                                   .query = fields_of(connection, MHD_GET_ARGUMENT_KIND),
                                   .headers = fields_of(connection, MHD_HEADER_KIND),
                                   .overlapped = daemon.busy_.paths_with_a_listener()}};
      return MHD_YES;
    }
    auto& exchange = *static_cast<Exchange*>(*context);
    if (*upload_size > 0) {
      exchange.request.body.append(upload, std::exchange(*upload_size, 0));
      return MHD_YES;
    }
    exchange.reply = daemon.answer_(exchange.request);
    return start_reply(connection, exchange);
  }

  static void on_done(void* /*self*/, MHD_Connection* /*connection*/, void** context,
                      MHD_RequestTerminationCode /*why*/) {
    if (const std::unique_ptr<Exchange> exchange(static_cast<Exchange*>(std::exchange(*context, nullptr))); exchange) {
      exchange->busy->remove(exchange->socket);
    }
  }

  std::function<Reply(const Request&)> answer_;
  BusySockets busy_;
  std::unique_ptr<MHD_Daemon, decltype(&MHD_stop_daemon)> daemon_{nullptr, &MHD_stop_daemon};
};

LoopbackServer::LoopbackServer(std::function<Reply(const Request&)> answer)
    : daemon_(std::make_unique<Daemon>(std::move(answer))) {}

LoopbackServer::~LoopbackServer() = default;

std::string LoopbackServer::url() const { return loopback_url(daemon_->port()); }

ClosedPort::ClosedPort() : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in address = any_loopback_port();
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (bind(socket_.get(), generic, size) != 0 || getsockname(socket_.get(), generic, &size) != 0) {
    throw std::runtime_error("cannot reserve a port of 127.0.0.1");
  }
  url_ = loopback_url(ntohs(address.sin_port));
}

}  // namespace takeback::stand_in
