#include "report/timeline.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <utility>

#include "report/grid.hpp"

namespace takeback::report {
namespace {

using Games = std::vector<const PlayedGame*>;

constexpr std::size_t least_points = 3;
constexpr std::size_t most_points = 12;
constexpr std::size_t least_games_in_a_run = 10;
constexpr std::size_t most_rating_lines = 2;

/// The games are newest first. A run takes in the whole of its last day, so that no two runs end on the same one.
Table line_over(const Study& study, std::string id, Metric metric, const Games& games, const auto& observe) {
  Grid grid(study.ledger, std::move(id), Shape::line, {{"player", metric}});
  const std::size_t run = std::max(least_games_in_a_run, (games.size() + most_points - 1) / most_points);
  for (std::size_t first = 0; games.size() - first >= least_games_in_a_run;) {
    std::size_t end = games.size() - first < run + least_games_in_a_run ? games.size() : first + run;
    while (end < games.size() && games[end]->day >= games[first]->day) {
      ++end;
    }
    const std::string day = iso_day(games[first]->day.value());
    Tally& tally = grid.at(grid.add_row(day, verbatim(day)), 0);
    for (; first < end; ++first) {
      observe(tally, *games[first]);
    }
  }
  Table table = grid.table();
  std::erase_if(table.rows, [](const Row& row) { return !row.cells.front().value; });
  std::ranges::reverse(table.rows);
  if (table.rows.size() < least_points) {
    table.rows.clear();
  }
  return table;
}

Games dated_analysed_games(const Study& study) {
  Games games;
  for (const PlayedGame& game : study.games()) {
    if (game.day && game.is_analysed()) {
      games.push_back(&game);
    }
  }
  return games;
}

}  // namespace

std::vector<Table> rating_lines(const Study& study) {
  // Each site rates each speed apart, and the numbers do not compare.
  using Pool = std::pair<std::optional<game::Site>, std::optional<game::TimeClass>>;
  std::map<Pool, Games> by_pool;
  for (const PlayedGame& game : study.games()) {
    if (game.day && game.rating) {
      by_pool[{game.site, game.time_class}].push_back(&game);
    }
  }
  std::vector<std::pair<Pool, Games>> pools(by_pool.begin(), by_pool.end());
  std::ranges::stable_sort(pools, std::greater(), [](const auto& pool) { return pool.second.size(); });
  std::vector<Table> lines;
  for (const auto& [pool, games] : pools | std::views::take(most_rating_lines)) {
    const auto& [site, speed] = pool;
    const std::string_view site_name = site ? base::name_of(*site) : "none";
    const std::string_view speed_name = speed ? base::name_of(*speed) : "none";
    Table line = line_over(study, "rating:" + std::string(site_name) + ':' + std::string(speed_name), Metric::rating,
                           games, [](Tally& tally, const PlayedGame& game) {
                             tally.observe(game.at(), static_cast<double>(game.rating.value()));
                           });
    line.title.message.params = {{"site", site_name}, {"timed", speed ? "yes" : "no"}};
    line.title = std::move(line.title).naming("speed", speed ? word("time_class", *speed) : verbatim(""));
    lines.push_back(std::move(line));
  }
  return lines;
}

Table accuracy_line(const Study& study) {
  return line_over(study, "accuracy_line", Metric::accuracy, dated_analysed_games(study),
                   [&](Tally& tally, const PlayedGame& game) { study.observe_accuracy(tally, game); });
}

Table blunder_line(const Study& study) {
  return line_over(study, "blunder_line", Metric::blunder_rate, dated_analysed_games(study),
                   [&](Tally& tally, const PlayedGame& game) { study.observe_blunders(tally, game); });
}

std::vector<ActiveDay> calendar_of(const PlayerHistory& history) {
  std::map<std::chrono::local_days, ActiveDay> by_day;
  for (const PlayedGame& game : history.games) {
    if (game.day) {
      ++by_day[*game.day].games;
    }
  }
  for (const Exercise& exercise : history.exercises) {
    ++by_day[exercise.day].exercises;
  }
  std::vector<ActiveDay> days;
  for (const auto& [day, counts] : by_day) {
    if (day > by_day.rbegin()->first - calendar_span) {
      days.push_back({.day = day, .games = counts.games, .exercises = counts.exercises});
    }
  }
  return days;
}

std::string iso_day(std::chrono::local_days day) {
  return game::Date::at(std::chrono::sys_days(day.time_since_epoch())).iso_day().value();
}

}  // namespace takeback::report
