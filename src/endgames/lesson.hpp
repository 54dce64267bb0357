#pragma once

#include <optional>

#include "endgames/exercise.hpp"
#include "explain/explanation.hpp"

namespace takeback::endgames {

/// Why an exercise failed. Both lines start in the position of its fault.
struct Lesson {
  std::optional<explain::Explanation> why_bad;  ///< None where no single move is to blame.
  explain::Explanation why_best;
};

/// The exercise must have ended with a fault. It takes no engine.
Lesson lesson_of(const Exercise& exercise, Solver& solver);

}  // namespace takeback::endgames
