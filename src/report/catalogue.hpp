#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/enum_names.hpp"
#include "base/message.hpp"

// What each figure of the report means. The report, its API, the Method page and docs/metrics.md all read it from here.
namespace takeback::report {

enum class Metric : std::uint8_t {
  score,
  win_rate,
  baseline_gap,
  category_score,
  rating,
  accuracy,
  centipawn_loss,
  move_quality,
  blunder_rate,
  error_rate,
  error_share,
  leak_points,
  cause_rate,
  flag_rate,
  habit_count,
  tactic_success,
  tactic_allowed,
  conversion,
  resilience,
  slip_share,
  firm_conversion,
  given_back,
  fast_blunders,
  slow_blunders,
  fast_moves,
  rushed_decisions,
  unused_time,
  time_losses,
  repertoire_share,
  book_depth,
  costly_exits,
  repeated_loss,
  trap_falls,
  endgame_held,
  endgame_saved,
  endgame_points,
  trained_errors,
  first_try
};
constexpr auto enum_names(Metric /*tag*/) {
  return base::names("score", "win_rate", "baseline_gap", "category_score", "rating", "accuracy", "centipawn_loss",
                     "move_quality", "blunder_rate", "error_rate", "error_share", "leak_points", "cause_rate",
                     "flag_rate", "habit_count", "tactic_success", "tactic_allowed", "conversion", "resilience",
                     "slip_share", "firm_conversion", "given_back", "fast_blunders", "slow_blunders", "fast_moves",
                     "rushed_decisions", "unused_time", "time_losses", "repertoire_share", "book_depth", "costly_exits",
                     "repeated_loss", "trap_falls", "endgame_held", "endgame_saved", "endgame_points", "trained_errors",
                     "first_try");
}

/// A share has Wilson's interval, and a mean one from its standard error over games.
enum class Statistic : std::uint8_t { share, mean };
constexpr auto enum_names(Statistic /*tag*/) { return base::names("share", "mean"); }

/// How a value is shown. For `percent` and `per_hundred` it runs from 0 to 1.
enum class Unit : std::uint8_t { percent, rating, accuracy, centipawns, per_hundred, decimal };
constexpr auto enum_names(Unit /*tag*/) {
  return base::names("percent", "rating", "accuracy", "centipawns", "per_hundred", "decimal");
}

/// What the denominator counts.
enum class Sample : std::uint8_t {
  games,
  moves,
  errors,
  explained_games,
  chances,
  winning_games,
  losing_games,
  blunders,
  losses,
  analysed_games,
  endgames,
  puzzles
};
constexpr auto enum_names(Sample /*tag*/) {
  return base::names("games", "moves", "errors", "explained_games", "chances", "winning_games", "losing_games",
                     "blunders", "losses", "analysed_games", "endgames", "puzzles");
}

enum class Source : std::uint8_t { rule, statistic, engine };
constexpr auto enum_names(Source /*tag*/) { return base::names("rule", "statistic", "engine"); }

enum class Better : std::uint8_t { higher, lower, neither };
constexpr auto enum_names(Better /*tag*/) { return base::names("higher", "lower", "neither"); }

/// What a figure cannot tell. Several metrics share each.
enum class Caveat : std::uint8_t {
  results,
  correlation,
  ratings,
  strength,
  depth,
  decided,
  shares,
  blame,
  causes,
  forfeits,
  few,
  motifs,
  fleeting,
  clocks,
  only_moves,
  book,
  entries,
  training
};
constexpr auto enum_names(Caveat /*tag*/) {
  return base::names("results", "correlation", "ratings", "strength", "depth", "decided", "shares", "blame", "causes",
                     "forfeits", "few", "motifs", "fleeting", "clocks", "only_moves", "book", "entries", "training");
}

/// Of what a figure is made from: all of it, what adds to the numerator, or the rest.
enum class Part : std::uint8_t { all, counted, others };
constexpr auto enum_names(Part /*tag*/) { return base::names("all", "counted", "others"); }

struct Definition {
  [[nodiscard]] base::Message name() const;
  [[nodiscard]] base::Message formula() const;
  [[nodiscard]] base::Message limits() const;

  Metric metric;
  Statistic statistic;
  Unit unit;
  Sample sample;
  int minimum;  ///< Of the denominator.
  Source source;
  Better better;
  Caveat caveat;
  Part telling;  ///< What someone who opens the figure wants to see first.
};

/// In the order of `Metric`.
std::span<const Definition> catalogue();
const Definition& definition_of(Metric metric);

/// The rules that are no single metric's: confidence, leaks, habits, progress, and what the report cannot tell.
struct Rule {
  base::Message title;
  base::Message text;
};
std::vector<Rule> general_rules();

}  // namespace takeback::report
