#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "cluster/broker.hpp"
#include "cluster/delivery.hpp"
#include "cluster/report.hpp"

namespace takeback::cluster {

struct TakenJob {
  JobId id;
  game::Game game;      ///< Only its start and its moves.
  std::string receipt;  ///< Good on a later link too.
};

/// A worker's end of the queues, for one thread. Any call may throw base::Error, after which a new link is needed.
class WorkerLink {
public:
  /// A stop ends any call.
  WorkerLink(const Broker& broker, const WorkerIdentity& worker, const std::stop_token& stop);
  WorkerLink(const WorkerLink&) = delete;
  WorkerLink& operator=(const WorkerLink&) = delete;
  WorkerLink(WorkerLink&&) = delete;
  WorkerLink& operator=(WorkerLink&&) = delete;
  ~WorkerLink();

  void send(const Report& report);
  /// What has arrived since the last call: the servers' answers to reports, and the jobs that they want no longer.
  std::vector<Terms> terms();
  std::vector<JobId> recalls();

  /// False until a server with this worker's kit has made the queue.
  bool join_queue();
  [[nodiscard]] bool has_joined() const;
  /// After it, a job that is handed back cannot come straight here again.
  void leave_queue();

  /// A message that is no job is thrown away.
  std::optional<TakenJob> take(std::chrono::milliseconds wait);
  void acknowledge(const TakenJob& job, Acknowledgement answer);
  /// Sends the result and lets go of the job. One that is larger than the broker takes is handed back instead.
  bool deliver(const TakenJob& job, std::string_view result);
  void flush();

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Logs in, and proves that JetStream answers. Throws base::Error.
void probe(const Broker& broker);

}  // namespace takeback::cluster
