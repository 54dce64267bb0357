#pragma once

#include <cstdint>
#include <optional>

#include "base/enum_names.hpp"
#include "chess/position.hpp"
#include "training/puzzle.hpp"

// Judges the first move of an attempt at a puzzle. Any move that is good enough is correct.
namespace takeback::training {

/// A correct answer is within so many points of the best move, and wins back this share of what the error lost.
inline constexpr double answer_tolerance = 4;
inline constexpr double answer_recovery = 0.5;

enum class Answer : std::uint8_t {
  best,
  good,  ///< Correct, though there is a better move to show.
  wrong,
  game_move,
};

constexpr auto enum_names(Answer /*tag*/) { return base::names("best", "good", "wrong", "game_move"); }

constexpr bool is_correct(Answer answer) { return answer == Answer::best || answer == Answer::good; }

/// The answers that need no engine: the move of the game, the solution, and any checkmate. `position` is the puzzle's.
std::optional<Answer> known_answer(const Puzzle& puzzle, const chess::Position& position, chess::Move move);

/// Any other answer. `scores.played` is what the move tried is worth to the solver, seen from the puzzle's position.
/// `scores.best` is the solution's worth: from a search of the same depth if there is one, so that the two compare.
Answer judge_answer(const Puzzle& puzzle, review::MoveScores scores);

}  // namespace takeback::training
