#include "report/figure_sentences.hpp"

#include <algorithm>
#include <cmath>

namespace takeback::report {
namespace {

constexpr std::size_t most_rows_told = 4;
constexpr double least_share_told = 0.01;

Sentence value_of(const Figure& figure) {
  const Unit unit = definition_of(figure.metric).unit;
  return word("report.value", unit, {{"value", figure.value.value() * (unit == Unit::per_hundred ? 100 : 1)}});
}

std::vector<base::Param> counts_of(const Figure& figure) {
  return {{"part", std::lround(figure.numerator)}, {"whole", std::lround(figure.denominator)}};
}

Sentence tell_gap(const Figure& gap, double clear_edge) {
  const double edge = edge_of(gap);
  const char* const direction = edge > 0 ? "above" : "below";
  return {"ask.figure.gap", {{"verdict", std::abs(edge) > clear_edge ? direction : "unclear"}}};
}

Sentence tell_figure(const Figure& figure, double clear_edge) {
  switch (figure.metric) {
    case Metric::baseline_gap: return tell_gap(figure, clear_edge);
    case Metric::leak_points: return {"leak.cost", {{"points", per_hundred(figure.value.value())}}};
    case Metric::category_score:
      return Sentence("ask.figure.score", counts_of(figure)).naming("value", value_of(figure));
    case Metric::score:
    case Metric::accuracy:
    case Metric::blunder_rate:
    case Metric::error_rate:
    case Metric::error_share:
    case Metric::tactic_success:
    case Metric::tactic_allowed:
    case Metric::repertoire_share:
    case Metric::conversion:
    case Metric::resilience:
      return word("ask.figure", figure.metric, counts_of(figure)).naming("value", value_of(figure));
    default:
      return Sentence("ask.figure.plain")
          .naming("what", word("metric", figure.metric))
          .naming("value", value_of(figure));
  }
}

bool is_worth_telling(const Figure& figure) {
  return figure.value && (figure.metric != Metric::repertoire_share || *figure.value >= least_share_told);
}

Sentence tell_score(std::string key, const Row& row) {
  const Figure& score = row.cells.front();
  return Sentence(std::move(key), counts_of(score)).naming("group", row.label).naming("value", value_of(score));
}

}  // namespace

std::vector<Sentence> tell_row(const Table& table, const Row& row, double clear_edge) {
  std::vector<Sentence> told;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const Figure& figure = row.cells[column];
    const std::string& heading = table.columns.at(column);
    if (figure.metric == Metric::trap_falls) {
      // A count needs no minimum.
      if (figure.denominator > 0) {
        told.emplace_back(column == 0 ? "ask.figure.you_fell" : "ask.figure.they_fell", counts_of(figure));
      }
    } else if (figure.value && heading == "opponents") {
      if (!told.empty()) {
        told.push_back(Sentence("ask.figure.opponents").naming("value", value_of(figure)));
      }
    } else if (is_worth_telling(figure) && (column == 0 || figure.metric != row.cells.front().metric)) {
      told.push_back(tell_figure(figure, clear_edge));
    }
  }
  if (const Figure& first = row.cells.front(); !first.value && first.metric != Metric::trap_falls) {
    return {needs(first.missing(), definition_of(first.metric).sample)};
  }
  return told;
}

std::vector<Sentence> tell_scores(const Table& table, double clear_edge) {
  std::vector<Row> rows = table.rows;
  std::erase_if(rows, [](const Row& row) { return !row.cells.at(0).value || !row.cells.at(1).value; });
  if (rows.empty()) {
    return table.missing ? std::vector{*table.missing} : std::vector<Sentence>();
  }
  const auto edge = [](const Row& row) { return edge_of(row.cells[1]); };
  if (rows.size() > most_rows_told) {
    const Row& best = *std::ranges::max_element(rows, {}, edge);
    const Row& worst = *std::ranges::min_element(rows, {}, edge);
    return {tell_score("ask.scores.best", best), tell_gap(best.cells[1], clear_edge),
            tell_score("ask.scores.worst", worst), tell_gap(worst.cells[1], clear_edge)};
  }
  if (rows.size() == 2) {
    const bool is_clear = std::abs(edge_of(difference(rows[0].cells[0], rows[1].cells[0]))) > clear_edge;
    return {tell_score("ask.scores.row", rows[0]), tell_score("ask.scores.row", rows[1]),
            Sentence("ask.scores.pair", {{"verdict", is_clear ? "clear" : "unclear"}})};
  }
  std::vector<Sentence> told;
  for (const Row& row : rows) {
    told.push_back(tell_score("ask.scores.row", row));
    if (std::abs(edge(row)) > clear_edge) {
      told.push_back(tell_gap(row.cells[1], clear_edge));
    }
  }
  if (told.size() == rows.size() && rows.size() > 1) {
    told.emplace_back("ask.scores.alike");
  }
  return told;
}

std::vector<Sentence> tell_ratings(const Table& table) {
  std::vector<Row> rows = table.rows;
  std::erase_if(rows, [](const Row& row) { return !row.cells.front().value; });
  if (rows.empty()) {
    return {};
  }
  const auto tell = [](std::string key, const Row& row) {
    return Sentence(std::move(key), {{"day", row.id}}).naming("value", value_of(row.cells.front()));
  };
  std::vector told{tell("ask.rating.latest", rows.back())};
  if (rows.size() > 1) {
    told.push_back(tell("ask.rating.first", rows.front()));
  }
  return told;
}

}  // namespace takeback::report
