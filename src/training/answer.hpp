#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/enum_names.hpp"
#include "facts/searcher.hpp"
#include "review/grade.hpp"
#include "training/fsrs.hpp"

// Judges a move tried in an exercise. Any move that is good enough is correct.
namespace takeback::training {

struct Exercise;

/// A correct answer is within so many points of the best move, and wins back this share of what the error lost.
inline constexpr double answer_tolerance = 4;
inline constexpr double answer_recovery = 0.5;

/// An exercise is solved at once if it takes no longer than this for each move.
inline constexpr std::chrono::seconds at_once_time{5};

enum class Answer : std::uint8_t {
  best,
  good,  ///< Correct, though there is a better move to show.
  wrong,
  game_move,
};

constexpr auto enum_names(Answer /*tag*/) { return base::names("best", "good", "wrong", "game_move"); }

constexpr bool is_correct(Answer answer) { return answer == Answer::best || answer == Answer::good; }

/// What a move is worth, beside the best move in a search that compares with its own.
struct Weighing {
  [[nodiscard]] review::MoveScores scores_for(chess::Color solver) const {
    return {.best = best.for_side(solver), .played = line.score.for_side(solver)};
  }

  bool operator==(const Weighing&) const = default;

  facts::Line line;  ///< It begins with the move.
  chess::Score best;
};

/// Where no engine is needed: for the solution, any checkmate, the move of the game, and the moves of the check.
std::optional<Weighing> known_weighing(const Exercise& exercise, std::size_t step, chess::Move move);

/// For any other move. Someone is waiting, so it takes at most 300,000 nodes.
Weighing weigh(const Exercise& exercise, std::size_t step, chess::Move move, facts::Searcher& searcher);

Answer judge_answer(const Exercise& exercise, std::size_t step, const Weighing& weighing);

/// Of an exercise solved without a wrong try. An unknown time is not at once.
Grade grade_of_solving(std::size_t moves, bool had_hint, std::optional<std::chrono::milliseconds> time);

}  // namespace takeback::training
