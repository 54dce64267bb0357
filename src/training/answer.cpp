#include "training/answer.hpp"

#include <algorithm>

#include "review/win_chances.hpp"

namespace takeback::training {
namespace {

bool is_good_enough(const Puzzle& puzzle, review::MoveScores scores) {
  if (misses_mate(puzzle.scores)) {
    return scores.played.is_mating();
  }
  const double original_loss = review::loss(puzzle.scores.best, puzzle.scores.played);
  return review::loss(scores.best, scores.played) <= std::min(answer_tolerance, original_loss * (1 - answer_recovery));
}

}  // namespace

std::optional<Answer> known_answer(const Puzzle& puzzle, const chess::Position& position, chess::Move move) {
  if (move == puzzle.played) {
    return Answer::game_move;
  }
  if (move == puzzle.solution.front() || position.after(move).is_checkmate()) {
    return Answer::best;
  }
  return std::nullopt;
}

Answer judge_answer(const Puzzle& puzzle, review::MoveScores scores) {
  if (!is_good_enough(puzzle, scores)) {
    return Answer::wrong;
  }
  return grade_by_loss(scores) == review::Label::best ? Answer::best : Answer::good;
}

}  // namespace takeback::training
