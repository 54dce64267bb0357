#pragma once

#include <vector>

#include "tactics/line.hpp"
#include "tactics/motif.hpp"

namespace takeback::training {

struct Solution {
  /// The best move, and its line until mate or until the gain is in hand. It ends with a move of the solver.
  std::vector<chess::Move> moves;
  /// Whether the engine's line mates, or wins material that it keeps.
  bool wins = false;
  std::vector<tactics::Motif> motifs;  ///< The headline first.
  int difficulty = 0;
};

/// The part of an engine's line that a solver can be asked for. The line must have a move.
Solution solution_of(const tactics::Line& engine_line);

}  // namespace takeback::training
