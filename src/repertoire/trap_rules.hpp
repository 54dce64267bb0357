#pragma once

#include <optional>

#include "chess/position.hpp"
#include "review/grade.hpp"
#include "review/thresholds.hpp"

// What the words about traps mean, in points of winning chances. The engine's proof of the list and the judging of
// moves that the list does not know both go by these.
namespace takeback::repertoire {

/// A fall loses at least this, and a defence at most.
inline constexpr double trap_loss = review::standard::good_loss;

/// A move of the book is a defence too if it loses no more than such a move may, and leaves these chances.
inline constexpr double level_chances = 45;

/// For a move that the list does not know, by the victim's scores and the position that it reaches.
bool is_sound_defence(review::MoveScores scores, const chess::Position& reached);

/// A punishment gives back at most this share of the gain, or no more than an excellent move loses.
inline constexpr double kept_gain_tolerance = 0.25;
/// A miss gives back more than this share, and more than a good move loses.
inline constexpr double missed_gain_share = 0.5;

/// The winning chances of the side that set the trap.
struct Stakes {
  [[nodiscard]] double gain() const { return after_fall - before_fall; }

  double before_fall = 0;  ///< Against the best defence.
  double after_fall = 0;   ///< With the best reply.
};

/// Whether a reply that leaves these chances punishes the fall. None where it neither clearly does nor clearly fails.
std::optional<bool> keeps_gain(Stakes stakes, double chances);

}  // namespace takeback::repertoire
