#include <algorithm>
#include <cmath>

#include "report/cards/cards.hpp"
#include "report/examples.hpp"
#include "report/grid.hpp"

namespace takeback::report {
namespace {

constexpr std::size_t examples_of_a_pattern = 2;

Table errors_by_cause(const Study& study) {
  constexpr auto causes = base::all_values<explain::Cause>();
  Grid grid(study.ledger, "causes", Shape::bars, {{"errors", Metric::error_share}});
  grid.add_rows<explain::Cause>("leak.name");
  std::vector clearest(causes.size(), ClearestErrors(examples_of_a_pattern));
  for (const PlayedGame& game : study.games()) {
    for (const MoveFacts& move : game.side().moves) {
      if (const auto found = study.cause_of(move)) {
        clearest[static_cast<std::size_t>(*found)].offer(game, move);
        for (const explain::Cause cause : causes) {
          grid.at(cause, 0).note(game.at(move.ply), cause == found);
        }
      }
    }
  }
  for (const explain::Cause cause : causes) {
    Row& row = grid.row(cause);
    row.note = word("leak.advice", cause);
    row.examples = clearest[static_cast<std::size_t>(cause)].spots();
    row.drill = {.cause = cause};
  }
  Table table = grid.table();
  drop_rows_that_never_happened(table);
  sort_by_numerator(table);
  return table;
}

}  // namespace

Card patterns_card(const Study& study) {
  Card card{.topic = Topic::patterns};
  const Table table = errors_by_cause(study);
  const int errors = table.rows.empty() ? 0 : static_cast<int>(table.rows.front().cells.front().denominator);
  if (const int missing = definition_of(Metric::error_share).minimum - errors; missing > 0) {
    card.missing = study.count_games(Insight::explained) == 0 ? needs_engine(study) : needs(missing, Sample::errors);
    return card;
  }
  double concrete = 0;
  const Row* commonest = nullptr;
  for (const Row& row : table.rows) {
    if (row.drill.value().cause < explain::Cause::spoiled_endgame) {
      concrete += row.cells.front().numerator;
      commonest = commonest ? commonest : &row;
    }
  }
  if (commonest) {
    card.summary.push_back({"report.patterns.concrete", {{"count", std::lround(concrete)}, {"errors", errors}}});
    card.summary.push_back(
        Sentence("report.patterns.commonest", {{"count", std::lround(commonest->cells.front().numerator)}})
            .naming("kind", commonest->label));
  } else {
    card.summary.push_back({"report.patterns.quiet", {{"errors", errors}}});
  }
  card.add(table);
  return card;
}

}  // namespace takeback::report
