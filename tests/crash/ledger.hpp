#pragma once

#include <cstddef>
#include <mutex>
#include <set>
#include <string>
#include <utility>

namespace takeback::crash {

/// Such as "imported 17", "at least 400 synced", "analysed 5 quick" or "attempt a9".
using Facts = std::set<std::string>;

/// What the server has said is stored, as its client heard it. Safe to use from many threads.
class Ledger {
public:
  void add(std::string fact) {
    const std::scoped_lock lock(mutex_);
    facts_.insert(std::move(fact));
  }

  [[nodiscard]] std::size_t size() const {
    const std::scoped_lock lock(mutex_);
    return facts_.size();
  }

  [[nodiscard]] Facts facts() const {
    const std::scoped_lock lock(mutex_);
    return facts_;
  }

private:
  mutable std::mutex mutex_;
  Facts facts_;
};

}  // namespace takeback::crash
