#include <algorithm>
#include <array>
#include <cmath>

#include "report/cards/cards.hpp"
#include "report/course.hpp"
#include "report/grid.hpp"
#include "report/shares.hpp"

namespace takeback::report {
namespace {

/// The other period and this one: the order of the columns.
using BothPeriods = std::array<std::span<const PlayedGame>, 2>;

Table compare_headlines(const Study& study, const BothPeriods& periods) {
  Grid grid(study.ledger, "comparison", Shape::plain, {{"other_period"}, {"this_period"}});
  const std::size_t score = grid.add_row(Metric::score);
  const std::size_t accuracy = grid.add_row(Metric::accuracy);
  const std::size_t blunders = grid.add_row(Metric::blunder_rate);
  const std::size_t conversion = grid.add_row(Metric::conversion);
  const std::size_t resilience = grid.add_row(Metric::resilience);
  for (std::size_t period = 0; period < periods.size(); ++period) {
    for (const PlayedGame& game : periods.at(period)) {
      observe_score(grid.at(score, period), game);
      study.observe_accuracy(grid.at(accuracy, period), game);
      study.observe_blunders(grid.at(blunders, period), game);
      observe_conversion(grid.at(conversion, period), game);
      observe_resilience(grid.at(resilience, period), game);
    }
  }
  return with_change(grid.table());
}

Table compare_drains(const Study& study, const BothPeriods& periods) {
  Grid grid(study.ledger, "compared_leaks", Shape::plain, {{"other_period"}, {"this_period"}});
  for (const Drain drain : all_drains) {
    grid.add_row(std::string(base::name_of(drain)), word("leak.name", drain), rate_metric_for(drain));
  }
  for (std::size_t period = 0; period < periods.size(); ++period) {
    ByDrain<Tally*> tallies;
    for (const Drain drain : all_drains) {
      tallies[drain] = &grid.at(drain, period);
    }
    for (const PlayedGame& game : periods.at(period)) {
      if (counts_for_leaks(game)) {
        observe_lapse_rates(tallies, study, game, Who::player);
      }
    }
  }
  Table table = with_change(grid.table());
  drop_rows_that_never_happened(table);
  return table;
}

void tell_clearest_changes(Card& card, std::span<const Row> rows) {
  const auto edge = [](const Row& row) { return edge_of(row.cells.back()); };
  const auto [worst, best] = std::ranges::minmax_element(rows, {}, edge);
  if (edge(*best) > edge_among_many) {
    card.summary.push_back(Sentence("report.comparison.better").naming("what", best->label));
  }
  if (edge(*worst) < -edge_among_many) {
    card.summary.push_back(Sentence("report.comparison.worse").naming("what", worst->label));
  }
  if (edge(*best) <= edge_among_many && edge(*worst) >= -edge_among_many) {
    card.summary.emplace_back("report.comparison.alike");
  }
}

}  // namespace

Card comparison_card(const Study& study, std::span<const PlayedGame> other_period) {
  Card card{.topic = Topic::comparison};
  const BothPeriods periods{other_period, study.games()};
  const Table headlines = compare_headlines(study, periods);
  if (const Row& scores = headlines.rows.front(); !scores.cells.back().value) {
    card.missing = Sentence("report.comparison.few", {{"count", scores.cells.back().missing()},
                                                      {"period", scores.cells[0].value ? "this" : "other"}});
    return card;
  }
  const Table drains = compare_drains(study, periods);
  card.summary.push_back(
      {"report.comparison.games", {{"games", study.games().size()}, {"others", other_period.size()}}});
  std::vector<Row> rows = headlines.rows;
  rows.insert(rows.end(), drains.rows.begin(), drains.rows.end());
  tell_clearest_changes(card, rows);
  card.add(headlines);
  card.add_detail(drains);
  return card;
}

}  // namespace takeback::report
