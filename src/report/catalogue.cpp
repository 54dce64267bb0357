#include "report/catalogue.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "endgames/entry.hpp"
#include "repertoire/habit.hpp"
#include "repertoire/opening_table.hpp"
#include "report/category.hpp"
#include "report/thresholds.hpp"

namespace takeback::report {
namespace {

constexpr auto make_definitions() {
  using enum Statistic;
  using enum Unit;
  using enum Sample;
  using enum Source;
  using enum Better;
  using enum Part;
  return std::to_array<Definition>({
      {Metric::score, share, percent, games, 5, rule, higher, Caveat::results, all},
      {Metric::win_rate, share, percent, games, 5, rule, higher, Caveat::results, all},
      {Metric::baseline_gap, share, percent, games, 8, statistic, higher, Caveat::correlation, all},
      {Metric::category_score, share, percent, games, 8, rule, higher, Caveat::correlation, all},
      {Metric::rating, mean, rating, games, 5, rule, higher, Caveat::ratings, all},
      {Metric::accuracy, mean, accuracy, moves, 30, engine, higher, Caveat::strength, all},
      {Metric::centipawn_loss, mean, centipawns, moves, 30, engine, lower, Caveat::strength, counted},
      {Metric::move_quality, share, percent, moves, 30, engine, neither, Caveat::depth, counted},
      {Metric::blunder_rate, share, per_hundred, moves, 30, engine, lower, Caveat::decided, counted},
      {Metric::error_rate, share, per_hundred, moves, 40, engine, lower, Caveat::decided, counted},
      {Metric::error_share, share, percent, errors, 5, engine, neither, Caveat::shares, counted},
      {Metric::leak_points, mean, per_hundred, explained_games, 10, statistic, lower, Caveat::blame, counted},
      {Metric::cause_rate, share, per_hundred, chances, 30, engine, lower, Caveat::causes, counted},
      {Metric::flag_rate, share, per_hundred, explained_games, 10, engine, lower, Caveat::forfeits, counted},
      {Metric::habit_count, mean, decimal, explained_games, 10, engine, lower, Caveat::few, counted},
      {Metric::tactic_success, share, percent, chances, 5, engine, higher, Caveat::motifs, others},
      {Metric::tactic_allowed, share, per_hundred, moves, 30, engine, lower, Caveat::motifs, counted},
      {Metric::conversion, share, percent, winning_games, 5, engine, higher, Caveat::fleeting, others},
      {Metric::resilience, share, percent, losing_games, 5, engine, higher, Caveat::fleeting, counted},
      {Metric::slip_share, share, percent, winning_games, 5, engine, lower, Caveat::fleeting, counted},
      {Metric::firm_conversion, share, percent, winning_games, 5, engine, higher, Caveat::depth, others},
      {Metric::given_back, share, percent, chances, 5, engine, lower, Caveat::depth, counted},
      {Metric::fast_blunders, share, percent, blunders, 5, engine, lower, Caveat::clocks, counted},
      {Metric::slow_blunders, share, percent, blunders, 5, engine, neither, Caveat::clocks, counted},
      {Metric::fast_moves, share, percent, moves, 30, rule, neither, Caveat::clocks, counted},
      {Metric::rushed_decisions, share, percent, errors, 5, engine, lower, Caveat::only_moves, counted},
      {Metric::unused_time, mean, percent, losses, 5, rule, neither, Caveat::clocks, all},
      {Metric::time_losses, share, percent, losses, 5, rule, lower, Caveat::forfeits, counted},
      {Metric::repertoire_share, share, percent, games, 1, rule, neither, Caveat::book, counted},
      {Metric::book_depth, mean, decimal, games, 5, rule, neither, Caveat::book, all},
      {Metric::costly_exits, share, percent, analysed_games, 3, engine, lower, Caveat::book, counted},
      {Metric::repeated_loss, mean, decimal, games, 2, engine, lower, Caveat::depth, all},
      {Metric::trap_falls, share, percent, games, 1, rule, lower, Caveat::book, all},
      {Metric::endgame_held, share, percent, endgames, 5, engine, higher, Caveat::entries, others},
      {Metric::endgame_saved, share, percent, endgames, 5, engine, higher, Caveat::entries, counted},
      {Metric::endgame_points, mean, decimal, endgames, 4, engine, lower, Caveat::entries, counted},
      {Metric::trained_errors, share, per_hundred, moves, 200, statistic, lower, Caveat::training, counted},
      {Metric::first_try, share, percent, puzzles, 10, rule, higher, Caveat::few, all},
  });
}

constexpr auto definitions = make_definitions();
static_assert(std::ranges::equal(definitions, base::all_values<Metric>(), {}, &Definition::metric));

constexpr double in_pawns(int centipawns) { return centipawns / 100.0; }

/// Every text of the catalogue takes its numbers from the constants that the report computes with.
base::Message with_constants(std::string key) {
  return {std::move(key),
          {{"grade_a", grade_percents[0]},
           {"grade_b", grade_percents[1]},
           {"grade_c", grade_percents[2]},
           {"grade_d", grade_percents[3]},
           {"medium", medium_confidence},
           {"high", high_confidence},
           {"loss_limit", averaged_centipawn_limit},
           {"open_from", open_chances},
           {"open_to", 100 - open_chances},
           {"ahead", in_pawns(ahead_centipawns)},
           {"slipped", in_pawns(slipped_centipawns)},
           {"far_ahead", in_pawns(far_ahead_centipawns)},
           {"endgame_lead", in_pawns(endgames::winning_centipawns)},
           {"costly", in_pawns(repertoire::costly_exit_centipawns)},
           {"repeated_moves", repertoire::habit_plies / 2},
           {"fast", fast_move.count()},
           {"slow", slow_move.count()},
           {"sitting", same_sitting.count()},
           {"plies", category_plies},
           {"settled", settled_move},
           {"phase_games", min_phase_games},
           {"slips", min_slips},
           {"clock_games", min_clock_games},
           {"endgames", min_endgames},
           {"exits", repertoire::min_costly_exits},
           {"leaks", most_leaks},
           {"leak_games", min_leak_games},
           {"habit_games", habit_games},
           {"habit_baseline", habit_baseline_games},
           {"exercises", min_exercises},
           {"progress_games", min_progress_games},
           {"progress_baseline", progress_baseline_games}}};
}

}  // namespace

base::Message Definition::name() const { return {"metric." + std::string(base::name_of(metric))}; }
base::Message Definition::formula() const { return with_constants("formula." + std::string(base::name_of(metric))); }
base::Message Definition::limits() const { return {"caveat." + std::string(base::name_of(caveat))}; }

std::span<const Definition> catalogue() { return definitions; }
const Definition& definition_of(Metric metric) { return definitions.at(static_cast<std::size_t>(metric)); }

std::vector<Rule> general_rules() {
  std::vector<Rule> rules;
  for (const std::string_view name :
       base::names("confidence", "cards", "leaks", "habit", "progress", "categories", "blind_spots", "other_sites")) {
    const std::string key = "principle." + std::string(name);
    rules.push_back({.title = {key + "_title"}, .text = with_constants(key)});
  }
  return rules;
}

}  // namespace takeback::report
