#pragma once

#include <vector>

#include "library/attempt.hpp"
#include "store/database.hpp"

namespace takeback::store {

/// The puzzles from a player's own errors, in the order to offer them: those never tried, the greatest merit and then
/// the newest game first; those failed, the longest ago first; those solved.
std::vector<library::QueuedPuzzle> puzzle_queue(const Reader& reader, library::PlayerId player);

/// Does nothing if the puzzle has an attempt with that request id, or the game is gone.
void save_attempt(Writer& writer, const library::Attempt& attempt);
/// The earliest first.
std::vector<library::Attempt> attempts_at(const Reader& reader, library::PuzzleId puzzle);

}  // namespace takeback::store
