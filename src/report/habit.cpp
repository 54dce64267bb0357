#include "report/habit.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "report/shares.hpp"
#include "report/thresholds.hpp"

namespace takeback::report {
namespace {

std::optional<double> time_left_in_losses(const Study& study) {
  Tally unused(Metric::unused_time);
  for (const PlayedGame& game : study.games()) {
    if (game.points() == 0.0 && game.side().clock_left) {
      unused.observe(game.at(), game.side().clock_left.value());
    }
  }
  return unused.figure().value;
}

int observe_lapses(Tally& tally, const Study& study, const PlayedGame& game, Habit habit) {
  int count = 0;
  tally.pass(game.key);
  for (const Lapse& lapse : lapses_in(study, game)) {
    if (is_aimed_at(habit, lapse.drain)) {
      tally.add_part(lapse.spot, 1);
      ++count;
    }
  }
  return count;
}

/// Ten games without a lapse have no spread of their own, so the count is held against what chance makes of the
/// earlier rate: the spread of a Poisson count, and the uncertainty of that rate.
std::string_view outcome_of(const HabitTrial& trial) {
  const double expected = trial.before.value.value() * habit_games;
  const Interval rate = trial.before.cautious.value();
  const double arm = std::hypot(interval_z * std::sqrt(expected), habit_games * (rate.high - rate.low) / 2);
  const double saved = expected - trial.during.numerator;
  if (saved > arm) {
    return "clear";
  }
  return trial.during.numerator < std::round(expected) ? "fewer" : "none";
}

void tell_outcome(HabitTrial& trial) {
  const auto count = std::lround(trial.during.numerator);
  if (!trial.is_over) {
    trial.outcome.push_back(
        {"habit.running", {{"played", trial.lapses.size()}, {"games", habit_games}, {"count", count}}});
    return;
  }
  trial.outcome.push_back(Sentence("habit.over", {{"games", habit_games}, {"count", count}})
                              .naming("kind", word("leak.name", trial.resolution.habit)));
  if (trial.before.value) {
    trial.outcome.push_back(
        {"habit.outcome",
         {{"verdict", outcome_of(trial)}, {"expected", std::lround(*trial.before.value * habit_games)}}});
  }
}

}  // namespace

std::optional<Suggestion> suggest_habit(const Study& study, const Leaks& found) {
  if (found.leaks.empty()) {
    return std::nullopt;
  }
  const Leak& costliest = found.leaks.front();
  if (const auto unused = time_left_in_losses(study); costliest.is_hasty && unused >= much_unused_time) {
    return Suggestion{.habit = Habit::slow_down,
                      .reason = {{"habit.reason.haste", {{"seconds", fast_move.count()}, {"share", unused.value()}}}}};
  }
  const Leak& aim = found.own ? *found.own : costliest;
  const Sentence kind = word("leak.name", aim.drain);
  if (!found.own) {
    return Suggestion{.habit = habit_against(aim.drain),
                      .reason = {Sentence("habit.reason.costliest").naming("kind", kind)}};
  }
  return Suggestion{.habit = habit_against(aim.drain),
                    .reason = {Sentence("habit.reason.own", {{"points", per_hundred(aim.points.value.value())},
                                                             {"rate", per_hundred(aim.rate.value.value())},
                                                             {"theirs", per_hundred(aim.opponents_rate.value.value())}})
                                   .naming("kind", kind)
                                   .naming("per", word("leak.per", occasion_for(aim.drain)))}};
}

HabitTrial follow_habit(const Study& study, const Resolution& resolution) {
  Tally before = study.ledger.tally(Metric::habit_count, "habit/before");
  Tally during = study.ledger.tally(Metric::habit_count, "habit/during");
  std::vector<const PlayedGame*> since;
  int earlier = 0;
  for (const PlayedGame& game : study.games()) {
    if (counts_for_leaks(game) && game.began > resolution.since) {
      since.push_back(&game);
    } else if (counts_for_leaks(game) && game.began && earlier++ < habit_baseline_games) {
      observe_lapses(before, study, game, resolution.habit);
    }
  }
  HabitTrial trial{.resolution = resolution, .is_over = std::ssize(since) >= habit_games};
  for (const PlayedGame* game : std::span(since).last(std::min<std::size_t>(since.size(), habit_games))) {
    trial.lapses.push_back(observe_lapses(during, study, *game, resolution.habit));
  }
  std::ranges::reverse(trial.lapses);
  trial.before = before.figure();
  trial.during = during.figure();
  tell_outcome(trial);
  return trial;
}

}  // namespace takeback::report
