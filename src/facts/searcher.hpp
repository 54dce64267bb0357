#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "facts/facts.hpp"

namespace takeback::facts {

/// Limits are in depth and nodes, never in time, so that a result does not depend on the machine.
struct SearchRequest {
  chess::Position start;
  std::span<const chess::Move> moves;  ///< From `start` to the position to search, so that repetitions are seen.
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  int lines = 1;
  std::vector<chess::Move> only;  ///< The first moves to consider; all if empty.
};

struct SearchResult {
  /// Best first, all of one finished depth. None only if the engine ignores `only`, and chose another move.
  std::vector<Line> lines;
  /// Where the score of the best move was heading in the next depth, when the node limit cut that off.
  std::optional<chess::Score> bound;
  int depth = 0;
  std::uint64_t nodes = 0;
  std::uint64_t tablebase_hits = 0;
};

/// An engine, as the pure layers see it. Calls block, and one thread uses it at a time.
class Searcher {
public:
  Searcher() = default;
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;
  Searcher(Searcher&&) = delete;
  Searcher& operator=(Searcher&&) = delete;
  virtual ~Searcher() = default;

  /// The position must have a legal move.
  virtual SearchResult search(const SearchRequest& request) = 0;

  /// Clears what earlier searches left behind, so that the same requests give the same results.
  virtual void forget() = 0;
};

}  // namespace takeback::facts
