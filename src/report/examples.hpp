#pragma once

#include <cstddef>
#include <vector>

#include "report/history.hpp"

namespace takeback::report {

/// Keeps the clearest of the errors that it is offered, at most one of each game: those that lost much of a game that
/// was still open, by a motif that is easy to see, and mattered to the result. Offer the newest game first.
class ClearestErrors {
public:
  explicit ClearestErrors(std::size_t most) : most_(most) {}

  void offer(const PlayedGame& game, const MoveFacts& move);

  /// The clearest first.
  [[nodiscard]] std::vector<Spot> spots() const;

private:
  std::size_t most_;
  int offers_ = 0;
  std::vector<Observation> kept_;
};

}  // namespace takeback::report
