#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "app/settings.hpp"
#include "library/player.hpp"
#include "store/database.hpp"

namespace takeback::app {

/// Whether the schedule should sync the account now. An interval of zero turns the schedule off.
bool is_sync_due(const library::Account& account, std::chrono::minutes interval, std::chrono::sys_seconds now);

/// Syncs accounts in the background: on request, and at the interval of the settings. The two sites are served side by
/// side, and the accounts of one site in turn. Safe to use from any thread.
class SyncScheduler {
public:
  SyncScheduler(store::Database& database, Settings settings);

  /// Does nothing if the account is being synced already. Throws base::Error for an unknown id.
  void request(library::AccountId id);

  /// Also while it waits for its turn.
  [[nodiscard]] bool is_syncing(library::AccountId id) const;
  /// Grows whenever an answer of `is_syncing` changes.
  [[nodiscard]] std::int64_t changes() const;

private:
  struct Turn {
    library::AccountId account;
    game::Site site;
  };

  void enqueue(const library::Account& account);
  void enqueue_due_accounts(game::Site site);
  std::optional<library::AccountId> await_turn(game::Site site, const std::stop_token& stop);
  void sync(library::AccountId id, const std::stop_token& stop);
  void serve(game::Site site, const std::stop_token& stop);

  store::Database* database_;
  Settings settings_;

  mutable std::mutex mutex_;
  std::condition_variable_any enqueued_;
  std::vector<Turn> queue_;  // The first of each site is the one that runs.
  std::int64_t changes_ = 0;
  std::vector<std::jthread> workers_;  // Last, so that they stop before the rest goes.
};

}  // namespace takeback::app
