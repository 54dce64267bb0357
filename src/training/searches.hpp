#pragma once

#include <cstdint>
#include <vector>

#include "analysis/game_search.hpp"
#include "chess/history.hpp"
#include "facts/searcher.hpp"

namespace takeback::training {

/// The searches that checks and answers are made of. Every line starts in the last position of the history.
class Searches {
public:
  /// The searcher must outlive this.
  explicit Searches(facts::Searcher& searcher) : searcher_(&searcher) {}

  /// The best first. With `only`, there are none if the engine cannot be held to those moves.
  std::vector<facts::Line> best_lines(const chess::History& history, int count, analysis::Limit limit,
                                      std::vector<chess::Move> only = {});
  /// The move, and the best play after it.
  facts::Line line_of(chess::History history, chess::Move move, analysis::Limit limit);

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

private:
  facts::Searcher* searcher_;
  std::uint64_t nodes_ = 0;
};

}  // namespace takeback::training
