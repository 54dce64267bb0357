#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/analysis_job.hpp"
#include "app/workers/backlog.hpp"
#include "app/workers/status.hpp"

namespace takeback::app {

/// What the workers are to do. Both are called on the dispatcher's thread.
struct Demand {
  Backlog::Listing listing;
  /// A game has been stored or marked as failed, or needed nothing. It may be one from before a restart.
  std::function<void(const BulkJob&, const JobOutcome&)> finished{};
};

struct Steering {
  std::optional<std::string> engine;  ///< That the workers must have. Nothing happens until it is known.
  bool paused = false;
  /// If so, a game that the workers fail at is left to them. If not, it is marked as failed.
  bool has_local_engines = true;
  std::vector<library::GameId> reserved{};  ///< Someone waits for these, so they stay here, or come back.
};

/// Keeps the workers on the broker of the settings supplied with games, and stores what they find, for as long as it
/// exists. Safe to use from many threads; no call waits for the broker.
class Dispatcher {
public:
  /// No more games than this are out at once.
  static constexpr int most_games_out = 2'048;

  /// Throws only if the settings are wrong, or the data folder cannot be used.
  Dispatcher(Application& app, Demand demand);
  Dispatcher(const Dispatcher&) = delete;
  Dispatcher& operator=(const Dispatcher&) = delete;
  Dispatcher(Dispatcher&&) = delete;
  Dispatcher& operator=(Dispatcher&&) = delete;
  /// The jobs stay on the broker, and their results wait there for the next start.
  ~Dispatcher();

  void steer(const Steering& steering);

  /// For a moment after the start, the games that workers have from before it are not claimed yet.
  [[nodiscard]] bool is_starting() const;
  [[nodiscard]] RemoteCapacity capacity() const;
  [[nodiscard]] WorkersStatus status() const;

private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace takeback::app
