#pragma once

#include <cstddef>

#include "analysis/game_search.hpp"

namespace takeback::analysis {

/// Roughly the chance that a much deeper search would put this move on the other side of a label's threshold.
/// `noise` is 1 for scores from the survey, and less for deeper ones.
double doubt(const GameSearch& search, std::size_t ply, double noise);

}  // namespace takeback::analysis
