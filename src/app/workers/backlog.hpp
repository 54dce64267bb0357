#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "app/analysis_agenda.hpp"
#include "store/database.hpp"

namespace takeback::app {

/// The games to offer next. Listing them reads the whole library, so one list serves for many games.
class Backlog {
public:
  /// At least the first `most`, the most urgent first. Those that are in hand somewhere may be among them.
  using Listing = std::function<std::vector<BulkJob>(const store::Reader& reader, int most)>;

  Backlog(store::Database& database, Listing listing) : database_(&database), listing_(std::move(listing)) {}

  /// Lists anew if that could be of use. Up to `unavailable` of the games may be out already, or kept here.
  void refresh(int unavailable);
  std::optional<BulkJob> next();
  /// Until the next listing.
  void drop(library::GameId game);

private:
  store::Database* database_;
  Listing listing_;
  std::deque<BulkJob> waiting_;
  std::chrono::steady_clock::time_point listed_at_;
  std::optional<std::int64_t> listed_revision_;
  bool was_empty_ = false;
};

}  // namespace takeback::app
