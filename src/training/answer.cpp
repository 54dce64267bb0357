#include "training/answer.hpp"

#include <algorithm>

#include "review/thresholds.hpp"
#include "review/win_chances.hpp"
#include "training/exercise.hpp"
#include "training/searches.hpp"
#include "training/selection.hpp"

namespace takeback::training {
namespace {

using chess::Move;

constexpr analysis::Limit glance_limit{.depth = 14, .nodes = 80'000};
constexpr analysis::Limit second_look_limit{.depth = 18, .nodes = 220'000};
constexpr analysis::Limit mate_hunt_limit{.nodes = second_look_limit.nodes};

/// A move that misses the tolerance by more points than this at a glance gets no second look.
constexpr double glance_margin = 20;

bool is_the_games_error(const Exercise& exercise, std::size_t step, Move move) {
  return step == 0 && !exercise.is_calm && exercise.played && exercise.played->moves.front() == move &&
         exercise.best.moves.front() != move;
}

bool must_mate(const Exercise& exercise) { return is_short_mate(exercise.best.score.for_side(exercise.solver())); }

double tolerance_at(const Exercise& exercise, std::size_t step) {
  if (exercise.is_calm) {
    return review::standard::inaccuracy_loss;
  }
  if (step > 0 || !exercise.played) {
    return answer_tolerance;
  }
  const chess::Color solver = exercise.solver();
  const double original_loss =
      review::loss(exercise.best.score.for_side(solver), exercise.played->score.for_side(solver));
  return std::min(answer_tolerance, original_loss * (1 - answer_recovery));
}

double shortfall_of(const Weighing& weighing, chess::Color solver) {
  const auto [best, played] = weighing.scores_for(solver);
  return review::loss(best, played);
}

const facts::Line* line_starting(std::span<const facts::Line> lines, Move move) {
  const auto found = std::ranges::find(lines, move, [](const facts::Line& line) { return line.moves.front(); });
  return found == lines.end() ? nullptr : &*found;
}

}  // namespace

std::optional<Weighing> known_weighing(const Exercise& exercise, std::size_t step, Move move) {
  const facts::Line best = exercise.best_at(step);
  if (exercise.history_at(step).current().after(move).is_checkmate()) {
    const chess::Score mate(exercise.solver(), chess::RelativeScore::mating_in(1));
    return Weighing{.line = {.score = mate, .moves = {move}}, .best = mate};
  }
  if (move == best.moves.front()) {
    return Weighing{.line = best, .best = best.score};
  }
  if (step == 0 && exercise.played && move == exercise.played->moves.front()) {
    return Weighing{.line = *exercise.played, .best = best.score};
  }
  // A search of several lines overlooks slower mates.
  const auto options = exercise.options_at(step);
  const facts::Line* option = line_starting(options, move);
  if (option != nullptr && (!must_mate(exercise) || option->score.for_side(exercise.solver()).is_mating())) {
    return Weighing{.line = *option, .best = options.front().score};
  }
  return std::nullopt;
}

Weighing weigh(const Exercise& exercise, std::size_t step, Move move, facts::Searcher& searcher) {
  const chess::Color solver = exercise.solver();
  const chess::History history = exercise.history_at(step);
  const facts::Line best = exercise.best_at(step);
  const double tolerance = tolerance_at(exercise, step);
  Searches searches(searcher);

  Weighing glance{.line = searches.line_of(history, move, glance_limit), .best = best.score};
  if (glance.line.score.for_side(solver).is_mating() || shortfall_of(glance, solver) > tolerance + glance_margin) {
    return glance;
  }
  if (must_mate(exercise)) {
    return {.line = searches.line_of(history, move, mate_hunt_limit), .best = best.score};
  }
  // Scores grow with depth, so the two moves are compared within one search.
  const auto pair = searches.best_lines(history, 2, second_look_limit, {best.moves.front(), move});
  const facts::Line* tried = line_starting(pair, move);
  return tried == nullptr ? glance : Weighing{.line = *tried, .best = pair.front().score};
}

Answer judge_answer(const Exercise& exercise, std::size_t step, const Weighing& weighing) {
  if (is_the_games_error(exercise, step, weighing.line.moves.front())) {
    return Answer::game_move;
  }
  const review::MoveScores scores = weighing.scores_for(exercise.solver());
  const bool is_good_enough = must_mate(exercise)
                                  ? scores.played.is_mating()
                                  : shortfall_of(weighing, exercise.solver()) <= tolerance_at(exercise, step);
  if (!is_good_enough) {
    return Answer::wrong;
  }
  return grade_by_loss(scores) == review::Label::best ? Answer::best : Answer::good;
}

Grade grade_of_solving(std::size_t moves, bool had_hint, std::optional<std::chrono::milliseconds> time) {
  if (had_hint) {
    return Grade::hinted;
  }
  return time && *time <= at_once_time * static_cast<int>(moves) ? Grade::at_once : Grade::solved;
}

}  // namespace takeback::training
