#pragma once

#include "facts/facts.hpp"
#include "game/game.hpp"

namespace takeback::bench {

/// How far an analysis agrees with the deep evaluations that came with the games. An error loses more than 10 points.
class Agreement {
public:
  void add(const game::Game& game, const facts::GameFacts& facts);

  [[nodiscard]] int moves() const { return moves_; }
  [[nodiscard]] double f1() const;
  /// A gross misjudgement is a move that one of the two calls an error, and the other puts at 5 points or less.
  [[nodiscard]] double gross_per_thousand() const;

private:
  void add_move(double loss, double deep_loss);

  int moves_ = 0;
  int errors_ = 0;
  int deep_errors_ = 0;
  int shared_errors_ = 0;
  int gross_ = 0;
};

}  // namespace takeback::bench
