#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "cluster/broker.hpp"
#include "cluster/delivery.hpp"
#include "cluster/report.hpp"

namespace takeback::cluster {

/// JetStream hands a job out so many times, and then gives up on it.
inline constexpr int most_deliveries = 5;

/// A library's end of the queues, for one thread. Any call may throw base::Error, after which a new link is needed.
class ServerLink {
public:
  /// A job goes to another worker once its own has been silent for `worker_timeout`. A stop ends any call.
  ServerLink(const Broker& broker, Terms terms, std::chrono::seconds worker_timeout, const std::stop_token& stop);
  ServerLink(const ServerLink&) = delete;
  ServerLink& operator=(const ServerLink&) = delete;
  ServerLink(ServerLink&&) = delete;
  ServerLink& operator=(ServerLink&&) = delete;
  ~ServerLink();

  /// Makes the queues if they are missing, and returns the library's jobs that wait, are in hand, or have a result
  /// waiting. Call it first.
  std::vector<JobId> survey();

  /// False if the game is larger than the broker takes.
  bool offer(const JobId& job, const game::Game& game);
  /// Takes it off the queue, and tells a worker that has it to stop.
  void withdraw(const JobId& job);

  /// It comes again unless it is settled.
  std::optional<Delivery> next_result(std::chrono::milliseconds wait);
  void settle(const Delivery& result);

  /// Neither waits. Each report is answered with the terms.
  std::vector<Report> reports();
  std::vector<JobId> given_up();

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace takeback::cluster
