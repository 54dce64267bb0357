#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "library/exercise.hpp"
#include "store/database.hpp"

// The exercises that could be set for a player. None is offered that its check has found unfit.
namespace takeback::store {

enum class Pool : std::uint8_t {
  errors,            ///< The player's own puzzles.
  unpunished,        ///< Those that let a blunder of the opponent's pass.
  blunders,          ///< Those whose move gives something away, as questions of safety,
  daring_moves,      ///< and sound moves that look as if they might.
  calm_moves,        ///< Positions with nothing to find.
  opponents_errors,  ///< Puzzles in which an opponent missed a motif, which is the offer's.
};

/// From the newest games first, and of the one-off kinds only those without a review.
/// Only errors have a motif, a cause and a level to be filtered by.
std::vector<library::Offer> offers_in(const Reader& reader, Pool pool, const library::ExerciseFilter& filter,
                                      std::optional<int> limit);

struct DuePuzzle {
  library::Offer offer;  ///< From the newest game with its position.
  bool has_relapsed = false;
};

/// Those that the schedule calls for, and those in whose position the player has gone wrong again since their last
/// review. A card whose position is a puzzle no more keeps its schedule, and waits.
std::vector<DuePuzzle> due_puzzles(const Reader& reader, library::PlayerId player, training::Moment now);

/// Of the player's newest game that has one.
std::optional<int> latest_rating(const Reader& reader, library::PlayerId player);

}  // namespace takeback::store
