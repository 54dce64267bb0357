#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <set>
#include <vector>

#include "app/analysis_claim.hpp"
#include "cluster/job.hpp"

namespace takeback::app {

/// The games that are out with the workers. It holds the claim on each, so that no local engine takes it.
/// Safe to use from many threads, and never waits for the broker.
class Ledger {
public:
  using Duration = std::chrono::steady_clock::duration;

  explicit Ledger(const store::Database& database) : claims_(AnalysisClaim::lock_file(database)) {}

  /// False if the game is out already, claimed by someone else, or to stay here.
  bool open(const cluster::JobId& job);
  void close(const cluster::JobId& job);
  [[nodiscard]] bool has(const cluster::JobId& job) const;
  [[nodiscard]] bool has_game(library::GameId game) const;
  [[nodiscard]] std::vector<cluster::JobId> jobs() const;
  [[nodiscard]] int size() const;

  /// These games, or all if `paused`, stay here until the next call. Those that are out are recalled.
  void reserve(const std::vector<library::GameId>& games, bool paused);
  /// Frees the game at once. The job is still to be withdrawn from the broker: see take_recalled.
  void recall(const cluster::JobId& job);
  void recall_all();
  std::vector<cluster::JobId> take_recalled();

  /// Notes that a worker stood idle for `time`, and returns the jobs that have been passed over for `patience` in all.
  std::vector<cluster::JobId> passed_over(const std::set<library::GameId>& in_hand, Duration time, Duration patience);

private:
  struct Entry {
    cluster::JobId job;
    Duration passed_over{};
  };

  void recall_if(const auto& condition);

  mutable std::mutex mutex_;
  ByteLocks claims_;
  std::map<library::GameId, Entry> entries_;
  std::vector<cluster::JobId> recalled_;
  std::set<library::GameId> reserved_;
  bool paused_ = false;
};

}  // namespace takeback::app
