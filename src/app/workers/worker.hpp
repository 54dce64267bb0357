#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

#include "app/settings.hpp"
#include "base/message.hpp"

namespace takeback::app {

struct WorkerTotals {
  int games = 0;
  std::uint64_t nodes = 0;
};

/// Analyses games from the broker's queue until `stop`, and then hands back those in hand. It uses no data folder.
/// `tell` gets the news that a person would wait for, on the calling thread; trouble is logged, and outlasted.
/// Throws base::Error if the engine cannot be used, or if the first login is refused.
WorkerTotals run_worker(const Settings& settings, const std::stop_token& stop,
                        const std::function<void(const base::Message&)>& tell);

}  // namespace takeback::app
