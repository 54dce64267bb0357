#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

namespace takeback::http {

/// Does for each connection what libmicrohttpd does not. Its only timeout is for silence, so a client that drips bytes
/// would keep a thread for ever; and it notices that a client has left only when the answer is sent.
class Watchdog {
public:
  using Clock = std::chrono::steady_clock;

  Watchdog();

  /// The socket is shut down at the deadline, unless another call for it comes first.
  void await_request(int socket, Clock::time_point deadline);
  /// `abandoned` is triggered if the client leaves before the next call for the socket.
  void await_answer(int socket, std::stop_source abandoned);
  /// Must come before the socket is closed, since its number is then used again.
  void forget(int socket);

private:
  struct Watch {
    Clock::time_point deadline = Clock::time_point::max();
    std::optional<std::stop_source> abandoned;
  };

  void set(int socket, Watch watch);
  void patrol(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any watch_added_;
  std::map<int, Watch> watches_;
  std::jthread thread_;
};

}  // namespace takeback::http
