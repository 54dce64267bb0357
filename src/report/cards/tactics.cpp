#include <algorithm>
#include <cmath>

#include "report/cards/cards.hpp"
#include "report/grid.hpp"

namespace takeback::report {
namespace {

using tactics::Motif;

constexpr auto all_motifs = base::all_values<Motif>();

/// They describe a line without being a pattern to look out for, so they never lead.
constexpr EnumSet<Motif> vague_motifs{Motif::mate_in_4, Motif::mate_in_5, Motif::clearance, Motif::sacrifice,
                                      Motif::advanced_pawn};

Grid motif_grid(const Study& study, std::string id, Metric metric) {
  Grid grid = versus_grid(study.ledger, std::move(id), Shape::bars, metric);
  for (const Motif motif : all_motifs) {
    grid.row(grid.add_row(std::string(base::name_of(motif)), motif_name(motif))).drill = {.motif = motif};
  }
  return grid;
}

Table tactics_overall(const Study& study) {
  Grid grid = versus_grid(study.ledger, "tactics", Shape::tiles);
  const std::size_t row = grid.add_row(Metric::tactic_success);
  for (const PlayedGame& game : study.games()) {
    for (const Who who : everyone) {
      for (const TacticFacts& move : game.side(who).tactics) {
        if (!move.found.empty() || !move.missed.empty()) {
          grid.at(row, who).observe(game.at(move.ply), !move.found.empty());
        }
      }
    }
  }
  return grid.table();
}

Table motifs_found(const Study& study) {
  Grid grid = motif_grid(study, "motifs_found", Metric::tactic_success);
  for (const PlayedGame& game : study.games()) {
    for (const Who who : everyone) {
      for (const TacticFacts& move : game.side(who).tactics) {
        for (const Motif motif : all_motifs) {
          if (move.found.contains(motif) || move.missed.contains(motif)) {
            grid.at(motif, who).observe(game.at(move.ply), move.found.contains(motif));
          }
        }
      }
    }
  }
  Table table = grid.table();
  std::erase_if(table.rows, [](const Row& row) { return row.cells.front().denominator == 0; });
  sort_by_denominator(table);
  return table;
}

void observe_allowed(Grid& grid, const Study& study, const PlayedGame& game, Who who) {
  const SideDigest& side = game.side(who);
  const auto graded = std::ranges::count_if(side.moves, [&](const MoveFacts& move) { return study.is_graded(move); });
  std::array<int, all_motifs.size()> counts{};
  for (const TacticFacts& move : side.tactics) {
    for (std::size_t index = 0; index < all_motifs.size() && !move.allowed.empty(); ++index) {
      if (move.allowed.contains(all_motifs.at(index))) {
        grid.at(index, who).observe(game.at(move.ply), true);
        ++counts.at(index);
      }
    }
  }
  for (std::size_t index = 0; index < all_motifs.size(); ++index) {
    grid.at(index, who).pass(game.key, static_cast<double>(graded - counts.at(index)));
  }
}

Table motifs_allowed(const Study& study) {
  Grid grid = motif_grid(study, "motifs_allowed", Metric::tactic_allowed);
  for (const PlayedGame& game : study.games()) {
    if (game.is_explained()) {
      observe_allowed(grid, study, game, Who::player);
      observe_allowed(grid, study, game, Who::opponents);
    }
  }
  Table table = grid.table();
  drop_rows_that_never_happened(table);
  sort_by_numerator(table);
  return table;
}

int times_missed(const Row& row) {
  const Figure& found = row.cells.front();
  const bool may_lead = found.value && !vague_motifs.contains(row.drill.value().motif.value());
  return may_lead ? static_cast<int>(std::lround(found.denominator - found.numerator)) : 0;
}

}  // namespace

Card tactics_card(const Study& study) {
  Card card{.topic = Topic::tactics};
  const Table overall = tactics_overall(study);
  const Figure& own = overall.rows.front().cells[0];
  const Figure& theirs = overall.rows.front().cells[1];
  if (!own.value) {
    card.missing =
        study.count_games(Insight::explained) == 0 ? needs_engine(study) : needs(own.missing(), Sample::chances);
    return card;
  }
  card.summary.push_back(theirs.value
                             ? Sentence("report.tactics.versus", {{"share", *own.value}, {"theirs", *theirs.value}})
                             : Sentence("report.tactics.found", {{"share", *own.value}}));
  const Table found = motifs_found(study);
  if (const auto worst = std::ranges::max_element(found.rows, {}, times_missed); times_missed(*worst) > 1) {
    card.summary.push_back(Sentence("report.tactics.missed", {{"count", times_missed(*worst)},
                                                              {"chances", std::lround(worst->cells[0].denominator)}})
                               .naming("motif", worst->label));
    card.drill = worst->drill;
  }
  card.add(found);
  card.add_detail(overall);
  card.add_detail(motifs_allowed(study));
  return card;
}

}  // namespace takeback::report
