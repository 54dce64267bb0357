#pragma once

#include <optional>
#include <span>

#include "chess/score.hpp"
#include "review/grade.hpp"

// Accuracy runs from 0 to 100.
namespace takeback::review {

/// A move's accuracy is scale * exp(-decay * loss) - offset, clamped.
struct AccuracyCurve {
  double scale;
  double decay;
  double offset;
};

inline constexpr AccuracyCurve accuracy_curve{.scale = 103.1668, .decay = 0.04354, .offset = 3.1669};
/// Lichess adds a point for the engine's uncertainty.
inline constexpr AccuracyCurve lichess_accuracy_curve{
    .scale = 103.1668100711649, .decay = 0.04354415386753951, .offset = 2.166924740191411};

double move_accuracy(MoveScores scores, Scheme scheme);

/// Each side's accuracy as Lichess computes it, which weighs the moves of a sharp stretch more. `scores` has the start
/// and the position after each ply. A move counts if the scores on both sides of it are known, and it is not checkmate.
chess::ByColor<std::optional<double>> lichess_game_accuracy(std::span<const std::optional<chess::Score>> scores,
                                                            chess::Color first_mover);

}  // namespace takeback::review
