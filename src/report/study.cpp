#include "report/study.hpp"

#include <algorithm>

namespace takeback::report {

int Study::count_games(Insight least) const {
  return static_cast<int>(
      std::ranges::count_if(games(), [&](const PlayedGame& game) { return game.digest.insight >= least; }));
}

void Study::observe_accuracy(Tally& tally, const PlayedGame& game, Who who) const {
  if (game.side(who).accuracy.empty()) {
    return;
  }
  if (const Accuracy& accuracy = game.side(who).accuracy.at(static_cast<std::size_t>(scheme)); accuracy.moves > 0) {
    tally.observe(game.at(), accuracy.value, accuracy.moves);
  }
}

void Study::observe_blunders(Tally& tally, const PlayedGame& game, Who who) const {
  for (const MoveFacts& move : game.side(who).moves) {
    if (is_graded(move)) {
      tally.note(game.at(move.ply), is_blunder(move));
    }
  }
}

Sentence needs_engine(const Study& study) {
  return {study.count_games(Insight::evaluated) > 0 ? "report.needs_engine" : "report.needs_analysis"};
}

void observe_score(Tally& tally, const PlayedGame& game, Who who) {
  if (const auto points = game.points(who)) {
    tally.observe(game.at(), *points);
  }
}

double overall_score(std::span<const PlayedGame> games, std::optional<chess::Color> color) {
  double points = 0;
  int finished = 0;
  for (const PlayedGame& game : games) {
    if (game.points() && game.color == color.value_or(game.color)) {
      points += game.points().value();
      ++finished;
    }
  }
  return finished > 0 ? points / finished : 0.5;
}

}  // namespace takeback::report
