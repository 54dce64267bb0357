#include "endgames/verdict.hpp"

namespace takeback::endgames {

Verdict judge_move(Judge& judge, const chess::Position& position, chess::Move move) {
  const chess::History history(position);
  const Assessment before = judge.assess(history, position.turn(), Effort::deep);
  const auto goal = before.goal();
  return {goal, before, judge.assess_for(goal.value_or(Goal::draw), Grip::firm, after(history, move), position.turn())};
}

std::optional<Goal> prove_spoiler(Judge& judge, const chess::History& game, std::size_t index) {
  const chess::Color player = game.position(index).turn();
  const auto goal = judge.assess(chess::History(fresh_start(game.position(index))), player, Effort::deep).goal();
  if (!goal || judge.assess(game.first(index + 1), player, Effort::deep).grip_on(*goal) == Grip::firm) {
    return std::nullopt;
  }
  return goal;
}

}  // namespace takeback::endgames
