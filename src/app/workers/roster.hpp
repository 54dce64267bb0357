#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/workers/status.hpp"
#include "cluster/report.hpp"

namespace takeback::app {

struct FinishedWork {
  double seconds = 0;
  std::uint64_t nodes = 0;
  std::uint64_t work = 0;
  double games = 1;  ///< In `standard` analyses: a quick one is a small part of one.
};

/// The workers that a server has heard from. For one thread at a time.
class Roster {
public:
  using Time = std::chrono::steady_clock::time_point;

  static constexpr std::size_t games_in_rate = 20;
  static constexpr std::chrono::hours memory_of_the_gone{1};

  /// A worker that is silent for `timeout` is gone.
  explicit Roster(std::chrono::seconds timeout) : timeout_(timeout) {}

  /// True if the worker is new, or was gone.
  bool hear(cluster::Report report, std::optional<base::Message> refusal, Time now);
  /// A result may be older than this process, and its worker never heard from.
  void credit(const cluster::WorkerIdentity& worker, const FinishedWork& finished, Time now);

  /// By name. One that is gone is left out once another has taken its name.
  [[nodiscard]] std::vector<WorkerStatus> list(Time now) const;
  [[nodiscard]] RemoteCapacity capacity(Time now) const;
  [[nodiscard]] bool has_free_core(Time now) const;
  [[nodiscard]] std::set<library::GameId> games_in_hand(const std::string& library, Time now) const;

private:
  struct Member {
    [[nodiscard]] std::optional<WorkerRate> rate() const;

    cluster::Report report;  ///< The last before any farewell.
    Time heard;
    bool has_left = false;
    std::optional<base::Message> refusal;
    int games = 0;
    std::deque<FinishedWork> latest;
  };

  [[nodiscard]] bool is_present(const Member& member, Time now) const;
  [[nodiscard]] WorkerState state_of(const Member& member, Time now) const;
  [[nodiscard]] std::vector<const Member*> accepted(Time now) const;

  std::chrono::seconds timeout_;
  std::map<std::string, Member> members_;  // By id.
};

}  // namespace takeback::app
