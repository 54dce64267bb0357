#include "training/searches.hpp"

#include <utility>

namespace takeback::training {

std::vector<facts::Line> Searches::best_lines(const chess::History& history, int count, analysis::Limit limit,
                                              std::vector<chess::Move> only) {
  facts::SearchResult result = searcher_->search({.start = history.start(),
                                                  .moves = history.moves(),
                                                  .depth = limit.depth,
                                                  .nodes = limit.nodes,
                                                  .lines = count,
                                                  .only = std::move(only)});
  nodes_ += result.nodes;
  return std::move(result.lines);
}

facts::Line Searches::line_of(chess::History history, chess::Move move, analysis::Limit limit) {
  const chess::Color mover = history.current().turn();
  history.play(move);
  const auto by_rules = facts::score_by_rules(history, history.plies());
  facts::Line line = by_rules ? facts::Line{.score = *by_rules} : best_lines(history, 1, limit).at(0);
  line.score = {mover, line.score.for_side(mover).before_own_move()};
  line.moves.insert(line.moves.begin(), move);
  return line;
}

}  // namespace takeback::training
