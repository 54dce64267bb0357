#include "report/progress.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "report/cards/cards.hpp"
#include "report/grid.hpp"
#include "report/thresholds.hpp"

namespace takeback::report {
namespace {

using explain::Cause;

/// The explained games before training began, and since: the order of the columns.
using Periods = std::array<std::vector<const PlayedGame*>, 2>;

template <base::NamedEnum Kind>
EnumSet<Kind> trained_kinds(std::span<const Exercise> exercises, std::optional<Kind> Exercise::* subject) {
  EnumSet<Kind> trained;
  for (const Kind kind : base::all_values<Kind>()) {
    if (std::ranges::count(exercises, std::optional(kind), subject) >= min_exercises) {
      trained.insert(kind);
    }
  }
  return trained;
}

Periods periods_around(const Study& study, std::chrono::sys_seconds start) {
  Periods periods;
  auto& [before, after] = periods;
  for (const PlayedGame& game : study.games()) {
    if (game.is_explained() && game.began > start) {
      after.push_back(&game);
    } else if (game.is_explained() && game.began && std::ssize(before) < progress_baseline_games) {
      before.push_back(&game);
    }
  }
  return periods;
}

Grid periods_grid(const Study& study, std::string id, Metric metric = Metric::trained_errors) {
  return {study.ledger, std::move(id), Shape::plain, {{"before", metric}, {"since", metric}}};
}

/// Adds a row of the errors that pass a test, among the undecided moves.
std::size_t count_errors(Grid& grid, const Study& study, const Periods& periods, std::string id, Sentence label,
                         const auto& is_wanted) {
  const std::size_t row = grid.add_row(std::move(id), std::move(label));
  for (std::size_t period = 0; period < periods.size(); ++period) {
    Tally& tally = grid.at(row, period);
    for (const PlayedGame* game : periods.at(period)) {
      for (const MoveFacts& move : game->side().moves) {
        if (move.stakes != Stakes::decided && study.is_graded(move)) {
          tally.note(game->at(move.ply), study.cause_of(move) && is_wanted(move));
        }
      }
    }
  }
  return row;
}

Table pooled_errors(const Study& study, const Periods& periods, EnumSet<Cause> trained) {
  Grid grid = periods_grid(study, "progress");
  count_errors(grid, study, periods, "trained", {"report.progress.trained"},
               [&](const MoveFacts& move) { return trained.contains(move.cause.value()); });
  count_errors(grid, study, periods, "untrained", {"report.progress.untrained"},
               [&](const MoveFacts& move) { return !trained.contains(move.cause.value()); });
  return with_change(grid.table());
}

Table errors_of_each_kind(const Study& study, const Periods& periods, EnumSet<Cause> trained) {
  Grid grid = periods_grid(study, "progress_kinds");
  for (const Cause cause : base::all_values<Cause>()) {
    const Sentence name = word("leak.name", cause);
    count_errors(grid, study, periods, std::string(base::name_of(cause)),
                 trained.contains(cause) ? Sentence("report.progress.trained_kind").naming("kind", name) : name,
                 [&](const MoveFacts& move) { return move.cause == cause; });
  }
  return with_change(grid.table());
}

Table errors_of_trained_motifs(const Study& study, const Periods& periods) {
  Grid grid = periods_grid(study, "progress_motifs");
  const auto trained = trained_kinds(study.history.exercises, &Exercise::motif);
  for (const tactics::Motif motif : base::all_values<tactics::Motif>()) {
    if (trained.contains(motif)) {
      count_errors(grid, study, periods, std::string(base::name_of(motif)), motif_name(motif),
                   [&](const MoveFacts& move) { return move.motif == motif; });
    }
  }
  return with_change(grid.table());
}

void assess(Card& card, const Study& study, const Periods& periods, EnumSet<Cause> trained) {
  const Table pooled = pooled_errors(study, periods, trained);
  const BeforeAndAfter of_trained{.before = pooled.rows[0].cells[0], .after = pooled.rows[0].cells[1]};
  if (!of_trained.before.value || !of_trained.after.value) {
    card.missing = needs(std::max(of_trained.before.missing(), of_trained.after.missing()), Sample::moves);
    return;
  }
  Table kinds = errors_of_each_kind(study, periods, trained);
  std::vector<KindBefore> before;
  for (const Cause cause : base::all_values<Cause>()) {
    before.push_back({kinds.rows[static_cast<std::size_t>(cause)].cells.front(), trained.contains(cause)});
  }
  const auto [verdict, more_games] =
      assess_training(of_trained, {.before = pooled.rows[1].cells[0], .after = pooled.rows[1].cells[1]},
                      luck_of_the_choice(before), static_cast<int>(periods[1].size()));
  card.summary.push_back(word("report.progress.verdict", verdict, {{"count", more_games}}));
  card.summary.push_back({"report.progress.rates",
                          {{"before", per_hundred(*of_trained.before.value)},
                           {"since", per_hundred(*of_trained.after.value)},
                           {"games", periods[1].size()}}});
  drop_rows_that_never_happened(kinds);
  card.add(pooled);
  card.add_detail(std::move(kinds));
  card.add_detail(errors_of_trained_motifs(study, periods));
}

/// The earlier half of the puzzles that were new to the player, and the later.
void add_first_tries(Card& card, std::span<const Exercise> exercises) {
  const auto count = std::ranges::count_if(exercises, &Exercise::is_unseen_puzzle);
  std::array halves{Tally(Metric::first_try), Tally(Metric::first_try)};
  std::int64_t seen = 0;
  for (const Exercise& exercise : exercises) {
    if (exercise.is_unseen_puzzle) {
      halves.at(seen < count / 2 ? 0 : 1).observe({.game = GameKey{seen}}, exercise.solved);
      ++seen;
    }
  }
  Table table{.id = "first_tries",
              .title = {"report.table.first_tries"},
              .columns = {"earlier", "later"},
              .rows = {{.id = "first_try",
                        .label = word("metric", Metric::first_try),
                        .cells = {halves[0].figure(), halves[1].figure()}}}};
  if (const Row& row = table.rows.front(); !row.cells[0].value) {
    table.missing = needs((2 * definition_of(Metric::first_try).minimum) - static_cast<int>(count), Sample::puzzles);
  } else if (card.summary.empty()) {
    card.summary.push_back(
        {"report.progress.early_sign", {{"earlier", *row.cells[0].value}, {"later", row.cells[1].value.value()}}});
  }
  card.add(with_change(std::move(table)));
}

}  // namespace

Card progress_card(const Study& study) {
  Card card{.topic = Topic::progress};
  const std::span<const Exercise> exercises = study.history.exercises;
  const auto trained = trained_kinds(exercises, &Exercise::cause);
  if (trained.empty()) {
    card.missing = Sentence("report.progress.not_begun", {{"count", min_exercises}});
  } else {
    const auto first = std::ranges::find_if(
        exercises, [&](const Exercise& exercise) { return exercise.cause && trained.contains(*exercise.cause); });
    const Periods periods = periods_around(study, first->at);
    if (const auto before = std::ssize(periods[0]); before < min_progress_games) {
      card.missing = Sentence("report.progress.few_before", {{"count", min_progress_games - before}});
    } else if (const auto since = std::ssize(periods[1]); since < min_progress_games) {
      card.missing = Sentence("report.progress.few_since", {{"count", min_progress_games - since}});
    } else {
      assess(card, study, periods, trained);
    }
  }
  add_first_tries(card, exercises);
  return card;
}

}  // namespace takeback::report
