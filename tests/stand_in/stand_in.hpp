#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <limits>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "stand_in/chesscom_site.hpp"
#include "stand_in/lichess_site.hpp"
#include "stand_in/loopback_server.hpp"

namespace takeback::stand_in {

/// Spoils a reply.
using Fault = std::function<void(Reply&)>;

Fault answer_with(int status, std::string body = "{}", Fields headers = {});
/// Only so much of the body is sent. With `Ending::whole`, the reply still looks complete.
Fault end_after(std::size_t bytes, Ending ending);

struct Served {
  Request request;
  int status = 0;
  std::size_t bytes = 0;
};

/// Lichess and Chess.com at one loopback address, with the faults that the real ones have. Safe to use from any thread.
class StandIn {
public:
  static constexpr int always = std::numeric_limits<int>::max();

  /// Keeps requests waiting while a site is being changed.
  template <class Site>
  struct Locked {
    Site* operator->() const { return site; }

    std::unique_lock<std::mutex> lock;
    Site* site;
  };

  Locked<LichessSite> lichess() { return {std::unique_lock(mutex_), &lichess_}; }
  Locked<ChesscomSite> chesscom() { return {std::unique_lock(mutex_), &chesscom_}; }

  [[nodiscard]] std::string url() const { return server_.url(); }
  [[nodiscard]] std::string url_of_chesscom() const { return url() + "/pub"; }

  /// Spoils the next replies to paths that contain `part`.
  void inject(std::string part, Fault fault, int times = 1);
  /// Once so many more bytes have been sent, the running reply ends that way, and all others answer 503.
  void go_down_after(std::size_t bytes, Ending ending);
  /// Lichess sends its games one by one, at this interval.
  void set_pace(std::chrono::milliseconds pace);
  /// Ends all three.
  void recover();

  /// Since the last call, the oldest first.
  std::vector<Served> take_log();

private:
  struct Injection {
    std::string part;
    Fault fault;
    int times = 0;
  };

  struct Outage {
    std::size_t bytes_left = 0;
    Ending ending = Ending::cut;
    bool has_begun = false;
  };

  Reply answer(const Request& request);
  void apply_outage(Reply& reply);

  std::mutex mutex_;
  LichessSite lichess_;
  ChesscomSite chesscom_;
  std::vector<Injection> injections_;
  std::optional<Outage> outage_;
  std::chrono::milliseconds pace_{};
  std::vector<Served> log_;
  LoopbackServer server_{[this](const Request& request) { return answer(request); }};
};

}  // namespace takeback::stand_in
