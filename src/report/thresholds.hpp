#pragma once

#include <array>
#include <chrono>

// Every threshold of the report. The minimum samples of single figures are in the catalogue.
namespace takeback::report {

/// A figure's confidence is medium from so many times its minimum, and high from so many.
inline constexpr int medium_confidence = 3;
inline constexpr int high_confidence = 10;

/// The least score, in percent, for the grades A to D.
inline constexpr std::array grade_percents{65, 55, 45, 35};

/// An average counts no single move as a greater loss.
inline constexpr int averaged_centipawn_limit = 1000;

/// A position is open from these winning chances up to as far below 100.
inline constexpr double open_chances = 20;

inline constexpr int ahead_centipawns = 150;
inline constexpr int slipped_centipawns = 50;
inline constexpr int far_ahead_centipawns = 300;

inline constexpr std::chrono::seconds fast_move{5};
inline constexpr std::chrono::seconds slow_move{60};

/// Whoever loses with this part of the starting time left has time to think.
inline constexpr double much_unused_time = 0.5;

/// A game follows another if it begins this soon after that one began.
inline constexpr std::chrono::minutes same_sitting{60};

/// What a card needs.
inline constexpr int min_phase_games = 5;
inline constexpr int min_slips = 3;
inline constexpr int min_clock_games = 5;
inline constexpr int min_endgames = 5;

/// So many leaks are shown at most. Each must have cost points in so many games.
inline constexpr int most_leaks = 3;
inline constexpr int min_leak_games = 3;

/// A habit is tried for so many games, and held against up to so many before them.
inline constexpr int habit_games = 10;
inline constexpr int habit_baseline_games = 50;

/// A kind of error has been trained after so many exercises.
inline constexpr int min_exercises = 5;
/// The games needed on each side of the start of training.
inline constexpr int min_progress_games = 10;
/// Earlier games are left out, or years of growth would be credited to a week of training.
inline constexpr int progress_baseline_games = 200;

}  // namespace takeback::report
