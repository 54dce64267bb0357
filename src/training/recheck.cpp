#include "training/recheck.hpp"

#include <cmath>
#include <cstddef>

#include "review/thresholds.hpp"
#include "review/win_chances.hpp"
#include "training/answer.hpp"
#include "training/searches.hpp"

namespace takeback::training {
namespace {

constexpr analysis::Limit first_move_limit{.depth = 24, .nodes = 800'000};
constexpr analysis::Limit other_move_limit{.depth = 20, .nodes = 250'000};

/// The winning chances that are printed may be so many points from those found now.
constexpr double printed_drift = 10;

bool is_about_equal(chess::Score one, chess::Score other, chess::Color side) {
  return std::abs(review::win_chances(one.for_side(side)) - review::win_chances(other.for_side(side))) <= printed_drift;
}

Weighing weigh_solution_anew(const Exercise& exercise, std::size_t step, Searches& searches) {
  const chess::History bare(exercise.history_at(step).current());
  const chess::Move move = exercise.solution()[2 * step];
  const analysis::Limit limit = step == 0 ? first_move_limit : other_move_limit;
  const facts::Line best = searches.best_lines(bare, 1, limit).at(0);
  return {.line = best.moves.front() == move ? best : searches.line_of(bare, move, limit), .best = best.score};
}

bool is_still_an_error(const Exercise& exercise, chess::Score solution, Searches& searches) {
  const chess::Color solver = exercise.solver();
  const facts::Line& stored = exercise.played.value();
  const chess::Score found =
      searches.line_of(chess::History(exercise.position()), stored.moves.front(), other_move_limit).score;
  const review::MoveScores scores{.best = solution.for_side(solver), .played = found.for_side(solver)};
  return (misses_mate(scores) || review::loss(scores.best, scores.played) > review::standard::inaccuracy_loss) &&
         is_about_equal(stored.score, found, solver);
}

}  // namespace

bool survives_recheck(const Exercise& exercise, facts::Searcher& searcher) {
  searcher.forget();
  Searches searches(searcher);
  const Weighing first = weigh_solution_anew(exercise, 0, searches);
  if (!is_correct(judge_answer(exercise, 0, first)) ||
      !is_about_equal(exercise.best.score, first.line.score, exercise.solver())) {
    return false;
  }
  for (std::size_t step = 1; step < exercise.steps(); ++step) {
    if (!is_correct(judge_answer(exercise, step, weigh_solution_anew(exercise, step, searches)))) {
      return false;
    }
  }
  return !exercise.played || is_still_an_error(exercise, first.line.score, searches);
}

}  // namespace takeback::training
