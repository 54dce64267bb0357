#include "analysis/game_search.hpp"

#include <algorithm>
#include <utility>

#include "review/win_chances.hpp"

namespace takeback::analysis {
namespace {

// Further on, a line is mostly guesswork, and it is stored for every position. A mate is kept to its end.
constexpr std::size_t max_line_plies = 16;

// From a better position than this, a mate that follows is the move's own fault.
constexpr int lost_centipawns = -300;

bool is_mate(chess::Score score) { return score.for_side(chess::Color::white).is_mate(); }

facts::Line best_line_of(facts::SearchResult result) {
  facts::Line line = std::move(result.lines.at(0));
  if (is_mate(line.score)) {
    return line;
  }
  line.moves.resize(std::min(line.moves.size(), max_line_plies));
  // The bound is the later opinion of the same move, and lies nearer to what a deep search finds.
  if (result.bound && !is_mate(*result.bound)) {
    line.score = *result.bound;
  }
  return line;
}

}  // namespace

GameSearch::GameSearch(const chess::History& history, facts::Searcher& searcher)
    : history_(&history), searcher_(&searcher), decided_by_rules_(history.plies() + 1) {
  searcher.forget();
  facts_.positions.resize(history.plies() + 1);
  for (std::size_t index = 0; index <= history.plies(); ++index) {
    if (const auto score = facts::score_by_rules(history, index)) {
      facts_.positions[index].lines = {{.score = *score}};
      decided_by_rules_[index] = true;
    }
  }
}

std::uint64_t GameSearch::search(std::size_t index, Limit limit) {
  if (is_decided_by_rules(index)) {
    return 0;
  }
  const facts::SearchResult result = ask(index, limit, {});
  facts::Line line = best_line_of(result);
  if (result.depth >= facts_.positions[index].depth || is_mate(line.score)) {
    facts_.positions[index] = {.lines = {std::move(line)}, .depth = result.depth};
  }
  return result.nodes;
}

void GameSearch::search_everywhere(Limit limit) {
  for (std::size_t index = facts_.positions.size(); index-- > 0;) {
    search(index, limit);
  }
}

std::optional<facts::Line> GameSearch::search_alternatives(std::size_t ply, Limit limit) {
  const chess::MoveList legal = history_->position(ply).legal_moves();
  std::vector<chess::Move> others(legal.begin(), legal.end());
  std::erase(others, history_->moves()[ply]);
  if (others.empty()) {
    return std::nullopt;
  }
  facts::SearchResult result = ask(ply, limit, std::move(others));
  return result.lines.empty() ? std::nullopt : std::optional(best_line_of(std::move(result)));
}

void GameSearch::follow_forced_move(std::size_t ply) {
  facts::Line line{.score = {mover(ply), after(ply).before_own_move()}, .moves = best_line(ply + 1).moves};
  line.moves.insert(line.moves.begin(), history_->moves()[ply]);
  facts_.positions[ply] = {.lines = {std::move(line)}, .depth = facts_.positions[ply + 1].depth};
}

void GameSearch::carry_mates_forward() {
  for (std::size_t ply = 0; ply < history_->plies(); ++ply) {
    if (facts_.positions[ply].lines.empty() || !played_best(ply) || is_decided_by_rules(ply + 1)) {
      continue;
    }
    const std::vector<chess::Move>& line = best_line(ply).moves;
    const int moves = before(ply).moves_to_mate().value_or(0);
    if (moves > 1 && line.size() > 1 && !after(ply).is_mating()) {
      facts_.positions[ply + 1].lines = {
          {.score = {mover(ply), chess::RelativeScore::mating_in(moves - 1)}, .moves = {line.begin() + 1, line.end()}}};
    }
  }
}

void GameSearch::add_second_line(std::size_t ply, facts::Line line) {
  facts_.positions.at(ply).lines.push_back(std::move(line));
}

chess::RelativeScore GameSearch::before(std::size_t ply) const { return best_line(ply).score.for_side(mover(ply)); }

chess::RelativeScore GameSearch::after(std::size_t ply) const { return best_line(ply + 1).score.for_side(mover(ply)); }

bool GameSearch::played_best(std::size_t ply) const {
  const std::vector<chess::Move>& line = best_line(ply).moves;
  return !line.empty() && line.front() == history_->moves()[ply];
}

double GameSearch::loss(std::size_t ply) const { return played_best(ply) ? 0 : review::loss(before(ply), after(ply)); }

bool GameSearch::loses_mate(std::size_t ply) const {
  return before(ply).is_mating() && !after(ply).is_mating() && !played_best(ply);
}

std::optional<std::size_t> GameSearch::position_that_may_hide_mate(std::size_t ply) const {
  if (loses_mate(ply)) {
    return ply + 1;
  }
  const bool allows_mate = after(ply).is_mated() && !before(ply).is_mated() && !played_best(ply);
  const bool was_lost = before(ply) <= chess::RelativeScore::from_centipawns(lost_centipawns);
  return allows_mate && was_lost ? std::optional(ply) : std::nullopt;
}

facts::SearchResult GameSearch::ask(std::size_t index, Limit limit, std::vector<chess::Move> only) {
  facts::SearchResult result = searcher_->search({.start = history_->start(),
                                                  .moves = history_->moves().first(index),
                                                  .depth = limit.depth,
                                                  .nodes = limit.nodes,
                                                  .only = std::move(only)});
  facts_.nodes += result.nodes;
  return result;
}

}  // namespace takeback::analysis
