#pragma once

#include <cstddef>
#include <vector>

#include "review/review.hpp"

// The moves of a game with which nothing was wrong. Without them, every exercise would say "there is something here".
namespace takeback::training {

struct SoundMove {
  bool operator==(const SoundMove&) const = default;

  std::size_t index = 0;
  /// It was one quiet move among others in a level position. Otherwise it leaves a piece to be taken, and so needs
  /// the same look as a blunder does.
  bool is_calm = false;
};

/// A few for each side, in the order of the game. The review is of the `standard` scheme.
std::vector<SoundMove> select_sound_moves(const chess::History& history, const review::Review& review);

/// Whether move `index` let a blunder of the opponent's pass.
bool follows_blunder(const review::Review& review, std::size_t index);

}  // namespace takeback::training
