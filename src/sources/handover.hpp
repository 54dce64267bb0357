#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sources/source.hpp"

namespace takeback::sources {

/// Gathers the games of a fetch into batches, and counts them against its limit.
class Handover {
public:
  /// `sink` must outlive it.
  Handover(const FetchRequest& request, const BatchSink& sink)
      : sink_(&sink), room_(request.max_games), last_cursor_(request.cursor) {}

  void add(FetchedGame game);

  /// How many more games are wanted, if there is a limit.
  [[nodiscard]] std::optional<std::int64_t> room() const { return room_; }
  [[nodiscard]] bool wants_more() const { return !room_ || *room_ > 0; }
  [[nodiscard]] bool has_full_batch() const { return games_.size() >= batch_size; }

  /// Hands over what has gathered. `cursor` must cover just the games added so far.
  void flush(std::string cursor, std::optional<std::int64_t> games_left);

private:
  static constexpr std::size_t batch_size = 200;

  const BatchSink* sink_;
  std::optional<std::int64_t> room_;
  std::vector<FetchedGame> games_;
  std::string last_cursor_;
};

}  // namespace takeback::sources
