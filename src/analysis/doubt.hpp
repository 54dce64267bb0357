#pragma once

#include <cstddef>

#include "analysis/game_search.hpp"

namespace takeback::analysis {

/// The chance that a much deeper search would move this loss across a label's threshold, weighted by the harm done.
/// `noise` is 1 for scores from the survey, and less for deeper ones.
double doubt(const GameSearch& search, std::size_t ply, double noise);

}  // namespace takeback::analysis
