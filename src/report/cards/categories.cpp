#include <algorithm>
#include <cmath>

#include "report/cards/cards.hpp"
#include "report/grid.hpp"

namespace takeback::report {
namespace {

/// A side that has these is usually ahead or behind already, so their scores say little of how it plays them.
constexpr EnumSet<Category> lopsided_categories{Category::exchange_up, Category::exchange_down, Category::passed_pawn,
                                                Category::own_bishop_pair, Category::their_bishop_pair};

Grid category_grid(const Study& study, std::string id) {
  return {study.ledger, std::move(id), Shape::bars, {{"score", Metric::category_score}, {"gap", Metric::baseline_gap}}};
}

Table finish_categories(Grid& grid, std::size_t rows, double baseline) {
  for (std::size_t row = 0; row < rows; ++row) {
    grid.at(row, 1).set_baseline(baseline);
  }
  Table table = grid.table();
  sort_by_denominator(table);
  return table;
}

Table position_scores(const Study& study, double baseline) {
  constexpr auto categories = base::all_values<Category>();
  Grid grid = category_grid(study, "categories");
  grid.add_rows<Category>("report.category");
  for (const PlayedGame& game : study.games()) {
    for (const Category category : categories) {
      if (game.side().categories.contains(category)) {
        observe_score(grid.at(category, 0), game);
        observe_score(grid.at(category, 1), game);
      }
    }
  }
  return finish_categories(grid, categories.size(), baseline);
}

Table family_scores(const Study& study, double baseline) {
  constexpr auto families = base::all_values<endgames::Family>();
  Grid grid = category_grid(study, "family_scores");
  for (const endgames::Family family : families) {
    const std::string name(base::name_of(family));
    grid.row(grid.add_row(name, {"endgame.family", {{"family", name}}})).drill = {.endgame = family};
  }
  for (const PlayedGame& game : study.games()) {
    for (const EndgameFacts& endgame : game.side().endgames) {
      if (endgame.family) {
        observe_score(grid.at(*endgame.family, 0), game);
        observe_score(grid.at(*endgame.family, 1), game);
      }
    }
  }
  return finish_categories(grid, families.size(), baseline);
}

double prominence_of(const Row& row) {
  const bool is_lopsided = lopsided_categories.contains(base::parse_enum<Category>(row.id).value());
  return is_lopsided ? 0 : std::abs(edge_of(row.cells[1]));
}

}  // namespace

Card categories_card(const Study& study) {
  Card card{.topic = Topic::categories};
  const double baseline = overall_score(study.games());
  const Table positions = position_scores(study, baseline);
  if (!positions.has_values()) {
    card.missing = Sentence("report.categories.few", {{"count", positions.rows.front().cells.front().missing()}});
    return card;
  }
  if (const Row& row = *std::ranges::max_element(positions.rows, {}, prominence_of);
      prominence_of(row) > edge_among_many) {
    card.summary.push_back(
        Sentence("report.categories.stands_out", {{"score", row.cells[0].value.value()}, {"usual", baseline}})
            .naming("category", row.label));
  } else {
    card.summary.emplace_back("report.categories.even");
  }
  card.summary.emplace_back("report.categories.correlation");
  card.add(positions);
  card.add_detail(family_scores(study, baseline));
  return card;
}

}  // namespace takeback::report
