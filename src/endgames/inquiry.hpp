#pragma once

#include <span>
#include <vector>

#include "base/message.hpp"
#include "endgames/judge.hpp"

// What there is to say to a player who asks about a position in which it is their move.
namespace takeback::endgames {

struct Remark {
  /// Moves that the player supposed, and that need not be good. None for a remark on a single move.
  std::vector<chess::Move> supposed{};
  /// From where those end. Its worth is always the player's.
  Option play;
  std::vector<base::Message> sentences{};
  bool is_only_move = false;
};

struct Inquiry {
  chess::Position position;
  base::Message standing;
  Remark best;
  std::vector<Remark> asked;  ///< Without the best move.
};

/// `best` is for where the history ends, which must be the player's turn in a game that is not over. Each of `asked`
/// is one legal move or a sequence of them.
Inquiry inquire(Judge& judge, const chess::History& history, Option best,
                std::span<const std::vector<chess::Move>> asked);

}  // namespace takeback::endgames
