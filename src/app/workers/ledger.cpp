#include "app/workers/ledger.hpp"

#include <algorithm>
#include <utility>

namespace takeback::app {

// With the lock held.
void Ledger::recall_if(const auto& condition) {
  for (auto entry = entries_.begin(); entry != entries_.end();) {
    if (!condition(entry->second.job)) {
      ++entry;
      continue;
    }
    recalled_.push_back(entry->second.job);
    claims_.unlock(static_cast<std::int64_t>(entry->first));
    entry = entries_.erase(entry);
  }
}

bool Ledger::open(const cluster::JobId& job) {
  const std::scoped_lock lock(mutex_);
  // Withdrawing the earlier job would take this one with it.
  const bool is_being_recalled = std::ranges::find(recalled_, job) != recalled_.end();
  if (paused_ || reserved_.contains(job.game) || entries_.contains(job.game) || is_being_recalled ||
      !claims_.try_lock(static_cast<std::int64_t>(job.game))) {
    return false;
  }
  entries_.emplace(job.game, Entry{.job = job});
  return true;
}

void Ledger::close(const cluster::JobId& job) {
  const std::scoped_lock lock(mutex_);
  if (const auto entry = entries_.find(job.game); entry != entries_.end() && entry->second.job == job) {
    claims_.unlock(static_cast<std::int64_t>(job.game));
    entries_.erase(entry);
  }
}

bool Ledger::has(const cluster::JobId& job) const {
  const std::scoped_lock lock(mutex_);
  const auto entry = entries_.find(job.game);
  return entry != entries_.end() && entry->second.job == job;
}

bool Ledger::has_game(library::GameId game) const {
  const std::scoped_lock lock(mutex_);
  return entries_.contains(game);
}

std::vector<cluster::JobId> Ledger::jobs() const {
  const std::scoped_lock lock(mutex_);
  std::vector<cluster::JobId> jobs;
  jobs.reserve(entries_.size());
  for (const auto& [game, entry] : entries_) {
    jobs.push_back(entry.job);
  }
  return jobs;
}

int Ledger::size() const {
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(entries_.size());
}

void Ledger::reserve(const std::vector<library::GameId>& games, bool paused) {
  const std::scoped_lock lock(mutex_);
  reserved_ = {games.begin(), games.end()};
  paused_ = paused;
  recall_if([this](const cluster::JobId& job) { return paused_ || reserved_.contains(job.game); });
}

void Ledger::recall(const cluster::JobId& job) {
  const std::scoped_lock lock(mutex_);
  recall_if([&](const cluster::JobId& each) { return each == job; });
}

void Ledger::recall_all() {
  const std::scoped_lock lock(mutex_);
  recall_if([](const cluster::JobId& /*job*/) { return true; });
}

std::vector<cluster::JobId> Ledger::take_recalled() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(recalled_, {});
}

std::vector<cluster::JobId> Ledger::passed_over(const std::set<library::GameId>& in_hand, Duration time,
                                                Duration patience) {
  const std::scoped_lock lock(mutex_);
  std::vector<cluster::JobId> jobs;
  for (auto& [game, entry] : entries_) {
    entry.passed_over = in_hand.contains(game) ? Duration() : entry.passed_over + time;
    if (entry.passed_over >= patience) {
      jobs.push_back(entry.job);
    }
  }
  return jobs;
}

}  // namespace takeback::app
