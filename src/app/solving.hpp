#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "app/exercises.hpp"
#include "training/answer.hpp"
#include "training/hint.hpp"

// Tries, hints and marks. Nothing is recorded until a move has been judged, and a card is graded once a day, by how its
// first go ends. So no illegal move, failed engine, repeated request or second tab changes a grade.
namespace takeback::app {

struct JudgedAnswer {
  chess::Move move{};
  training::Answer answer = training::Answer::wrong;
  review::MoveScores scores;
  std::vector<chess::Move> refutation{};          ///< Of a move that is not correct, from the position after it.
  std::optional<explain::Explanation> why_bad{};  ///< Likewise.
};

/// By the engine, unless what is stored settles it. The move is in UCI; an illegal one is a base::Error.
JudgedAnswer judge_move(Application& application, const OpenExercise& open, std::size_t step, const std::string& move,
                        const std::stop_token& stop);

/// Grades the exercise's card, unless it has been graded on that day or has none.
void grade_card(store::Writer& writer, const OpenExercise& open, training::Grade grade, training::Moment now);

/// What may be told once an exercise is over.
struct Debrief {
  training::Solution solution;
  explain::Commentary commentary;  ///< On the move of the game.
  int times = 1;                   ///< In how many games the player has gone wrong in this position.
  std::optional<std::string> note{};
  std::optional<library::Card> card{};
  std::optional<training::Grade> grade{};  ///< The one that counted today.
};

struct TryRequest {
  ExerciseRequest exercise;
  /// The solver's moves in UCI: those of the solution so far, and then the one to be judged. None gives up.
  std::vector<std::string> moves{};
  std::optional<bool> is_safe{};                    ///< Instead, the answer to a question of safety.
  std::optional<std::chrono::milliseconds> time{};  ///< Spent on the whole exercise.
};

struct TryResult {
  OpenExercise open;
  std::size_t step = 0;
  std::optional<training::Answer> verdict{};  ///< None for giving up.
  std::optional<JudgedAnswer> tried{};
  std::optional<chess::Move> reply{};  ///< The opponent's, if the solution goes on.
  std::optional<Debrief> debrief{};    ///< If it is over.
};

TryResult try_exercise(Application& application, const TryRequest& request, const std::stop_token& stop = {});

struct HintResult {
  chess::Position position;
  training::Hint hint;
};

/// For the step after `moves`, which are the solver's so far.
HintResult take_hint(Application& application, const ExerciseRequest& request, const std::vector<std::string>& moves,
                     training::HintLevel level);

struct Marks {
  std::optional<bool> starred{};
  std::optional<bool> retired{};
};

/// Changes those that are given. An exercise without a card is a base::Error.
library::Card mark_exercise(Application& application, const ExerciseRequest& request, Marks marks);

}  // namespace takeback::app
