#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

#include "endgames/judge.hpp"

// Single moves, judged as an exercise would judge them.
namespace takeback::endgames {

struct Verdict {
  [[nodiscard]] bool is_spoiled() const { return goal && after.grip_on(*goal) == Grip::gone; }
  /// The weaker of the two.
  [[nodiscard]] Basis basis() const { return std::max(before.basis(), after.basis()); }

  /// What the mover had in hand. Without one there is nothing to spoil.
  std::optional<Goal> goal;
  Assessment before;
  Assessment after;
};

Verdict judge_move(Judge& judge, const chess::Position& position, chess::Move move);

/// The goal of an exercise that begins before move `index` of a game, by a deep look. There is none unless the goal is
/// really there, and the move really lost its grip on it.
std::optional<Goal> prove_spoiler(Judge& judge, const chess::History& game, std::size_t index);

}  // namespace takeback::endgames
