#include <algorithm>
#include <cmath>

#include "report/cards/cards.hpp"
#include "report/grid.hpp"
#include "report/thresholds.hpp"

namespace takeback::report {
namespace {

Table overall_results(const Study& study) {
  Grid grid(study.ledger, "results", Shape::tiles, {{"player"}});
  const std::size_t score = grid.add_row(Metric::score);
  const std::size_t wins = grid.add_row(Metric::win_rate);
  for (const PlayedGame& game : study.games()) {
    observe_score(grid.at(score, 0), game);
    if (game.points()) {
      grid.at(wins, 0).observe(game.at(), game.points() == 1.0);
    }
  }
  return grid.table();
}

void observe_centipawn_loss(Tally& tally, const Study& study, const PlayedGame& game, Who who) {
  for (const MoveFacts& move : game.side(who).moves) {
    if (study.is_graded(move)) {
      const double loss = std::clamp(move.best - move.played, 0, averaged_centipawn_limit);
      tally.observe(game.at(move.ply), loss);
    }
  }
}

Table overall_quality(const Study& study) {
  Grid grid = versus_grid(study.ledger, "quality", Shape::tiles);
  const std::size_t accuracy = grid.add_row(Metric::accuracy);
  const std::size_t blunders = grid.add_row(Metric::blunder_rate);
  const std::size_t loss = grid.add_row(Metric::centipawn_loss);
  for (const PlayedGame& game : study.games()) {
    for (const Who who : everyone) {
      study.observe_accuracy(grid.at(accuracy, who), game, who);
      study.observe_blunders(grid.at(blunders, who), game, who);
      observe_centipawn_loss(grid.at(loss, who), study, game, who);
    }
  }
  return grid.table();
}

Table label_shares(const Study& study) {
  constexpr auto labels = base::all_values<review::Label>();
  Grid grid(study.ledger, "labels", Shape::bars,
            {{"all_moves", Metric::move_quality}, {"undecided", Metric::move_quality}});
  grid.add_rows<review::Label>("label");
  for (const PlayedGame& game : study.games()) {
    for (const bool undecided_only : {false, true}) {
      std::array<int, labels.size()> counts{};
      int moves = 0;
      for (const MoveFacts& move : game.side().moves) {
        if (!undecided_only || move.stakes != Stakes::decided) {
          grid.at(move.label(study.scheme), undecided_only).observe(game.at(move.ply), true);
          ++counts.at(static_cast<std::size_t>(move.label(study.scheme)));
          ++moves;
        }
      }
      for (const review::Label label : labels) {
        grid.at(label, undecided_only).pass(game.key, moves - counts.at(static_cast<std::size_t>(label)));
      }
    }
  }
  Table table = grid.table();
  drop_rows_that_never_happened(table);
  return table;
}

void sum_up_results(Card& card, const Table& results) {
  const Figure& score = results.rows.at(0).cells.front();
  if (!score.value) {
    card.missing = Sentence("report.results.few", {{"count", score.missing()}});
    return;
  }
  const auto games = std::lround(score.denominator);
  const auto wins = std::lround(results.rows.at(1).cells.front().numerator);
  const auto draws = std::lround(2 * score.numerator) - (2 * wins);
  card.summary.push_back({"report.results.score",
                          {{"score", *score.value},
                           {"grade", std::string(1, grade_of(*score.value))},
                           {"wins", wins},
                           {"draws", draws},
                           {"losses", games - wins - draws}}});
}

void sum_up_quality(Card& card, const Table& quality) {
  const Row& blunders = quality.rows.at(1);
  if (const Figure gap = gap_in(blunders); gap.value) {
    const double edge = edge_of(gap);
    const std::string_view clear = edge > 0 ? "better" : "worse";
    card.summary.push_back({"report.results.blunders",
                            {{"rate", per_hundred(blunders.cells[0].value.value())},
                             {"theirs", per_hundred(blunders.cells[1].value.value())},
                             {"verdict", std::abs(edge) > 1 ? clear : "alike"}}});
  }
}

}  // namespace

Card results_card(const Study& study) {
  Card card{.topic = Topic::results};
  const Table results = overall_results(study);
  const Table quality = overall_quality(study);
  sum_up_results(card, results);
  sum_up_quality(card, quality);
  card.add(results);
  card.add(quality);
  card.add_detail(label_shares(study));
  return card;
}

}  // namespace takeback::report
