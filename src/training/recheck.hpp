#pragma once

#include "facts/searcher.hpp"
#include "training/exercise.hpp"

namespace takeback::training {

/// Searches a puzzle anew, from an empty hash, before its answer is printed where nobody can correct it. True if each
/// move of the solution is still a correct answer, the game's move is still an error, and both are worth about what
/// the exercise says.
bool survives_recheck(const Exercise& exercise, facts::Searcher& searcher);

}  // namespace takeback::training
