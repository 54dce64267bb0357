#include <algorithm>

#include "report/cards/cards.hpp"
#include "report/grid.hpp"
#include "report/thresholds.hpp"

namespace takeback::report {
namespace {

using review::Phase;

Table errors_by_phase(const Study& study) {
  Grid grid(study.ledger, "phases", Shape::bars, {{"error_rate", Metric::error_rate}, {"errors", Metric::error_share}});
  grid.add_rows<Phase>("phase");
  for (const PlayedGame& game : study.games()) {
    for (const MoveFacts& move : game.side().moves) {
      grid.at(move.phase, 0).note(game.at(move.ply), study.is_error(move));
      if (study.is_error(move)) {
        for (const Phase phase : base::all_values<Phase>()) {
          grid.at(phase, 1).note(game.at(move.ply), phase == move.phase);
        }
      }
    }
  }
  Table table = grid.table();
  std::erase_if(table.rows, [](const Row& row) { return row.cells.front().denominator == 0; });
  return table;
}

Table open_errors_by_phase(const Study& study) {
  Grid grid = versus_grid(study.ledger, "open_phases", Shape::bars, Metric::error_rate);
  grid.add_rows<Phase>("phase");
  for (const Phase phase : base::all_values<Phase>()) {
    grid.row(phase).drill = {.phase = phase};
  }
  for (const PlayedGame& game : study.games()) {
    for (const Who who : everyone) {
      for (const MoveFacts& move : game.side(who).moves) {
        if (move.stakes == Stakes::open) {
          grid.at(move.phase, who).note(game.at(move.ply), study.is_error(move));
        }
      }
    }
  }
  return grid.table();
}

/// Everyone errs most in the middlegame, so the advice goes to where the player falls behind the opponents.
void advise_on_phases(Card& card, const Table& open) {
  const auto edge = [](const Row& row) { return edge_of(gap_in(row)); };
  const Row& behind = *std::ranges::min_element(open.rows, {}, edge);
  if (edge(behind) < -1) {
    card.summary.push_back({"report.phases.behind",
                            {{"phase", behind.id},
                             {"rate", per_hundred(behind.cells[0].value.value())},
                             {"theirs", per_hundred(behind.cells[1].value.value())}}});
    card.drill = behind.drill;
  } else if (const Row* const highest = highest_row(open); highest != nullptr && gap_in(*highest).value) {
    card.summary.emplace_back("report.phases.level");
    card.drill = highest->drill;
  }
}

}  // namespace

Card phases_card(const Study& study) {
  Card card{.topic = Topic::phases};
  if (const int missing = min_phase_games - study.count_games(Insight::evaluated); missing > 0) {
    card.missing = needs(missing, Sample::analysed_games);
    return card;
  }
  const Table plain = errors_by_phase(study);
  const Table open = open_errors_by_phase(study);
  if (const Row* const weakest = highest_row(plain); weakest && weakest->cells[0].numerator > 0) {
    card.summary.push_back(
        {"report.phases.weakest", {{"phase", weakest->id}, {"rate", per_hundred(weakest->cells[0].value.value())}}});
    advise_on_phases(card, open);
  }
  card.add(open);
  card.add_detail(plain);
  return card;
}

}  // namespace takeback::report
