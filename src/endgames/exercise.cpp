#include "endgames/exercise.hpp"

#include <algorithm>
#include <utility>

#include "endgames/opponent.hpp"
#include "endgames/secured.hpp"
#include "review/win_chances.hpp"

namespace takeback::endgames {
namespace {

using chess::Move;

constexpr std::size_t plies_per_move = 2;
constexpr int moves_of_the_rule = 50;
constexpr int moves_worth_a_warning = 25;
/// Where the goal was in doubt already, a move that loses this many points is to blame all the same.
constexpr double least_blunder = 10;

facts::Line line_of(Option option, chess::Color mover) {
  return {chess::Score(mover, option.worth.nominal_score()), std::move(option.line)};
}

Option best_move_in(const chess::History& history, Judge& judge, Effort effort) {
  return judge.best_of(history, legal_moves_of(history), effort);
}

void conclude(Exercise& exercise, Finish finish) {
  const Result success = exercise.was_hinted ? Result::assisted : Result::solved;
  exercise.result = exercise.result.value_or(finish.fault ? Result::failed : success);
  exercise.finish = std::move(finish);
  exercise.hint.reset();
}

/// The goal faded over several moves. The start had it, whatever a search makes of it now.
Fault gradual_fault(const Exercise& exercise, std::size_t index, Judge& judge) {
  Option best = best_move_in(exercise.history.first(index), judge, Effort::deep);
  if (index > 0 && best.worth.grip_on(exercise.goal) != Grip::firm) {
    return gradual_fault(exercise, exercise.last_firm < index ? exercise.last_firm : 0, judge);
  }
  return {.index = index, .best = line_of(std::move(best), exercise.player())};
}

/// Whether a move that let the goal go is to blame, given what the best other move is worth.
bool is_to_blame(Goal goal, const Assessment& played, const Assessment& best) {
  const Grip grip = best.grip_on(goal);
  return grip == Grip::firm ||
         (grip == Grip::doubtful && review::loss(best.nominal_score(), played.nominal_score()) >= least_blunder);
}

Fault fault_of_last_move(const Exercise& exercise, const Assessment& worth, Judge& judge) {
  const chess::History& history = exercise.history;
  const std::size_t index = (history.plies() - 1) / plies_per_move * plies_per_move;
  const chess::History before = history.first(index);
  std::vector<Move> others = legal_moves_of(before);
  std::erase(others, history.moves()[index]);
  const auto best = others.empty() ? std::nullopt : std::optional(judge.best_of(before, others, Effort::deep));
  if (!best || !is_to_blame(exercise.goal, worth, best->worth)) {
    return gradual_fault(exercise, exercise.last_firm < index ? exercise.last_firm : 0, judge);
  }
  facts::Line refutation{chess::Score(exercise.player(), worth.nominal_score()), {}};
  if (!history.ending()) {
    refutation.moves = best_move_in(history, judge, Effort::quick).line;
  } else if (history.plies() > index + 1) {
    refutation.moves = {history.moves().back()};
  }
  return {.index = index, .best = line_of(*best, exercise.player()), .refutation = std::move(refutation)};
}

/// The player's first turn since the count of the fifty-move rule began.
std::size_t start_of_count(const chess::History& history) {
  const std::size_t counted = std::min<std::size_t>(history.plies(), history.current().halfmove_clock());
  return (history.plies() - counted + 1) / plies_per_move * plies_per_move;
}

/// Ends the exercise if the rules end the game.
bool conclude_by_rules(Exercise& exercise, Judge& judge) {
  const auto ending = exercise.history.ending();
  if (!ending) {
    return false;
  }
  const Assessment worth = judge.assess(exercise.history, exercise.player(), Effort::quick);
  Finish finish{.reason = static_cast<Reason>(*ending)};
  if (worth.grip_on(exercise.goal) == Grip::gone) {
    finish.fault = ending == chess::Ending::fifty_moves
                       ? gradual_fault(exercise, start_of_count(exercise.history), judge)
                       : fault_of_last_move(exercise, worth, judge);
  }
  exercise.basis = Basis::rules;
  conclude(exercise, std::move(finish));
  return true;
}

/// A search can misjudge a start. Then no move is to blame, or only the one that it would play itself.
bool is_start_unsound(const Exercise& exercise, const Fault& fault) {
  return fault.index == 0 && !fault.refutation &&
         (grip_on(exercise.goal, fault.best.score.for_side(exercise.player())) != Grip::firm ||
          (exercise.history.plies() == 1 && fault.best.moves.front() == exercise.history.moves().front()));
}

/// A quick search will do while it finds nothing new. A deep one decides when a goal comes into doubt or goes, when a
/// draw may have been held for long enough, and on the move that a deep search has faulted before.
Assessment assess_last_move(const Exercise& exercise, Judge& judge) {
  const chess::History& history = exercise.history;
  const bool may_be_held = exercise.goal == Goal::draw && (history.plies() + 1) / plies_per_move >= holding_moves;
  if (may_be_held || (history.plies() == 1 && history.moves().front() == exercise.game_move)) {
    return judge.assess(history, exercise.player(), Effort::deep);
  }
  const bool was_firm = exercise.last_firm + 1 == history.plies();
  return judge.assess_for(exercise.goal, was_firm ? Grip::firm : Grip::doubtful, history, exercise.player());
}

std::optional<Reason> success_of(const Exercise& exercise, const Assessment& worth) {
  const chess::History& history = exercise.history;
  if (exercise.goal == Goal::win) {
    return is_win_secured(history, worth) ? std::optional(Reason::secured) : std::nullopt;
  }
  const bool is_firm = worth.grip_on(Goal::draw) == Grip::firm;
  if (is_firm && is_danger_over(history)) {
    return Reason::secured;
  }
  const std::size_t moves = history.plies() / plies_per_move;
  return moves >= (is_firm ? holding_moves : doubtful_holding_moves) ? std::optional(Reason::held) : std::nullopt;
}

}  // namespace

void play(Exercise& exercise, Move move, Judge& judge) {
  chess::History& history = exercise.history;
  history.play(move);
  exercise.hint.reset();
  if (conclude_by_rules(exercise, judge)) {
    return;
  }
  const Assessment worth = assess_last_move(exercise, judge);
  exercise.basis = worth.basis();
  const Grip grip = worth.grip_on(exercise.goal);
  if (grip == Grip::gone) {
    if (Fault fault = fault_of_last_move(exercise, worth, judge); is_start_unsound(exercise, fault)) {
      exercise.finish = Finish{Reason::withdrawn};
    } else {
      conclude(exercise, {Reason::spoiled, std::move(fault)});
    }
    return;
  }
  history.play(resist(judge, history, exercise.goal));
  if (conclude_by_rules(exercise, judge)) {
    return;
  }
  exercise.last_firm = grip == Grip::firm ? history.plies() : exercise.last_firm;
  if (const auto reason = success_of(exercise, worth)) {
    conclude(exercise, {*reason});
  }
}

void give_hint(Exercise& exercise, Judge& judge) {
  exercise.hint = best_move_in(exercise.history, judge, Effort::deep).line.front();
  exercise.was_hinted = true;
}

void give_up(Exercise& exercise, Judge& judge) {
  conclude(exercise, {Reason::gave_up, gradual_fault(exercise, exercise.history.plies(), judge)});
}

std::optional<int> moves_to_hold(const Exercise& exercise) {
  const std::size_t needed = exercise.is_in_doubt() ? doubtful_holding_moves : holding_moves;
  const int left = static_cast<int>(needed) - static_cast<int>(exercise.history.plies() / plies_per_move);
  return exercise.goal == Goal::draw && !exercise.finish ? std::optional(std::max(1, left)) : std::nullopt;
}

std::optional<int> moves_to_progress(const Exercise& exercise) {
  const int left = moves_of_the_rule - (exercise.history.current().halfmove_clock() / 2);
  return exercise.goal == Goal::win && !exercise.finish && left <= moves_worth_a_warning ? std::optional(left)
                                                                                         : std::nullopt;
}

void take_back(Exercise& exercise) {
  const Fault& fault = exercise.finish.value().fault.value();
  const bool is_firm = grip_on(exercise.goal, fault.best.score.for_side(exercise.player())) == Grip::firm;
  exercise.last_firm = is_firm ? fault.index : std::min(exercise.last_firm, fault.index);
  exercise.history = exercise.history.first(fault.index);
  exercise.finish.reset();
}

}  // namespace takeback::endgames
