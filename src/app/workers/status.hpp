#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/enum_names.hpp"
#include "base/message.hpp"

namespace takeback::app {

enum class WorkerState : std::uint8_t { working, idle, failing, refused, gone };

constexpr auto enum_names(WorkerState /*tag*/) { return base::names("working", "idle", "failing", "refused", "gone"); }

/// With all its cores busy, at the pace of its latest games.
struct WorkerRate {
  double games_per_hour = 0;  ///< With `standard`.
  double nodes_per_second = 0;
  double work_per_second = 0;  ///< See expected_work.
};

struct WorkerStatus {
  std::string id;
  std::string name;
  std::string engine;
  WorkerState state = WorkerState::idle;
  std::optional<base::Message> refusal{};
  int cores = 0;
  int busy = 0;   ///< With the games of any library.
  int games = 0;  ///< Stored here since this process started.
  std::optional<WorkerRate> rate{};
};

enum class BrokerState : std::uint8_t { off, connecting, connected, down };

constexpr auto enum_names(BrokerState /*tag*/) { return base::names("off", "connecting", "connected", "down"); }

struct WorkersStatus {
  BrokerState state = BrokerState::off;
  std::optional<std::string> broker{};  ///< Its URL, without credentials.
  std::optional<base::Message> problem{};
  int games_out = 0;  ///< On the queue, or in a worker's hands.
  std::vector<WorkerStatus> workers{};
};

/// What the accepted workers that are present can do together.
struct RemoteCapacity {
  int cores = 0;
  double work_per_second = 0;  ///< Of those that have finished a game.
};

}  // namespace takeback::app
