#include <algorithm>
#include <cmath>

#include "report/cards/cards.hpp"
#include "report/grid.hpp"
#include "report/thresholds.hpp"

namespace takeback::report {
namespace {

using endgames::Family;
using endgames::Standing;

/// Calls back with each entry that has an evaluation, in a finished game.
void for_each_entry(const Study& study, Who who, const auto& visit) {
  for (const PlayedGame& game : study.games()) {
    for (const EndgameFacts& endgame : game.side(who).endgames) {
      if (endgame.standing && game.points()) {
        visit(game, endgame, endgames::is_held(*endgame.standing, game.result, game.color_of(who)).value());
      }
    }
  }
}

Table endgames_by_entry(const Study& study) {
  Grid grid = versus_grid(study.ledger, "entries", Shape::bars, Metric::endgame_held);
  for (const Standing standing : base::all_values<Standing>()) {
    grid.add_row(std::string(base::name_of(standing)), word("report.entry", standing),
                 standing == Standing::worse ? Metric::endgame_saved : Metric::endgame_held);
  }
  for (const Who who : everyone) {
    for_each_entry(study, who, [&](const PlayedGame& game, const EndgameFacts& endgame, bool held) {
      if (!endgame.family) {
        grid.at(endgame.standing.value(), who)
            .observe(game.at(), endgame.standing == Standing::worse ? game.points(who) > 0.0 : held);
      }
    });
  }
  return grid.table();
}

Table endgames_held(const Study& study) {
  Grid grid = versus_grid(study.ledger, "held", Shape::tiles);
  const std::size_t row = grid.add_row(Metric::endgame_held);
  for (const Who who : everyone) {
    for_each_entry(study, who, [&](const PlayedGame& game, const EndgameFacts& endgame, bool held) {
      if (!endgame.family) {
        grid.at(row, who).observe(game.at(), held);
      }
    });
  }
  return grid.table();
}

Table endgames_by_family(const Study& study) {
  Grid grid(study.ledger, "families", Shape::plain,
            {{"dropped", Metric::endgame_points}, {"held", Metric::endgame_held}});
  for (const Family family : base::all_values<Family>()) {
    const std::string name(base::name_of(family));
    grid.row(grid.add_row(name, {"endgame.family", {{"family", name}}})).drill = {.endgame = family};
  }
  for_each_entry(study, Who::player, [&](const PlayedGame& game, const EndgameFacts& endgame, bool held) {
    if (endgame.family) {
      grid.at(*endgame.family, 0)
          .observe(game.at(), endgames::points_dropped(endgame.standing.value(), game.result, game.color));
      grid.at(*endgame.family, 1).observe(game.at(), held);
    }
  });
  Table table = grid.table();
  sort_by_numerator(table);
  return table;
}

void sum_up_endgames(Card& card, const Table& entries, const Table& families) {
  const auto counts_of = [&](Standing standing) {
    const Figure& held = entries.rows[static_cast<std::size_t>(standing)].cells.front();
    return std::vector<base::Param>{{"count", std::lround(held.numerator)}, {"total", std::lround(held.denominator)}};
  };
  for (const Standing standing : {Standing::winning, Standing::level}) {
    if (entries.rows[static_cast<std::size_t>(standing)].cells.front().value) {
      card.summary.push_back(word("report.endgames", standing, counts_of(standing)));
    }
  }
  const auto costliest = std::ranges::find_if(families.rows, [](const Row& row) { return row.cells[0].value > 0.0; });
  if (costliest != families.rows.end()) {
    const Figure& dropped = costliest->cells.front();
    card.summary.push_back(
        Sentence("report.endgames.costliest",
                 {{"id", costliest->id}, {"points", dropped.numerator}, {"games", std::lround(dropped.denominator)}})
            .naming("family", costliest->label));
    card.drill = costliest->drill;
  }
  if (card.summary.empty()) {
    const auto entered = [&](Standing standing) {
      return std::lround(entries.rows[static_cast<std::size_t>(standing)].cells.front().denominator);
    };
    card.summary.push_back({"report.endgames.few",
                            {{"winning", entered(Standing::winning)},
                             {"level", entered(Standing::level)},
                             {"worse", entered(Standing::worse)},
                             {"least", definition_of(Metric::endgame_held).minimum}}});
  }
}

}  // namespace

Card endgames_card(const Study& study) {
  Card card{.topic = Topic::endgames};
  const Table held = endgames_held(study);
  if (const int missing = min_endgames - static_cast<int>(held.rows[0].cells[0].denominator); missing > 0) {
    card.missing = needs(missing, Sample::endgames);
    return card;
  }
  const Table entries = endgames_by_entry(study);
  const Table families = endgames_by_family(study);
  sum_up_endgames(card, entries, families);
  card.add(entries);
  card.add_detail(families);
  card.add_detail(held);
  return card;
}

}  // namespace takeback::report
