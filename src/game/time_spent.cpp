#include "game/time_spent.hpp"

#include <algorithm>
#include <cstdint>

#include "base/strings.hpp"
#include "game/time_control.hpp"

namespace takeback::game {
namespace {

using Reading = std::optional<std::chrono::milliseconds>;

constexpr std::chrono::milliseconds no_time{};

/// When a clock starts, and which moves earn the increment.
enum class ClockRule : std::uint8_t {
  every_move,  ///< It runs from the first move, and each move earns the increment.
  lichess,     ///< A side's first move costs and earns nothing. A move that ends the game earns nothing.
};

/// One side's clock readings, by its own moves.
struct SideClock {
  chess::Color color;
  std::size_t first_ply;
  std::vector<Reading> readings;

  [[nodiscard]] Reading first() const { return readings.empty() ? std::nullopt : readings.front(); }
};

SideClock side_clock(const Game& game, chess::Color color) {
  SideClock side{.color = color, .first_ply = color == game.start.turn() ? 0U : 1U};
  for (std::size_t ply = side.first_ply; ply < game.plies.size(); ply += 2) {
    side.readings.push_back(game.plies[ply].clock);
  }
  return side;
}

bool is_tagged_berserk(const Game& game, chess::Color color) {
  return game.tag(color == chess::Color::white ? "WhiteBerserk" : "BlackBerserk") == "true";
}

bool starts_with_half(const SideClock& side, const Period& period) {
  // PGN rounds clocks to seconds, and the JSON ones start a few hundredths high.
  const Reading first = side.first();
  return first && period.time > no_time && std::chrono::abs(*first - (period.time / 2)) < std::chrono::seconds(1);
}

ClockRule clock_rule(const Game& game, const chess::ByColor<SideClock>& sides, const Period& period) {
  if (game.header.origin) {
    return game.header.origin->site == Site::lichess ? ClockRule::lichess : ClockRule::every_move;
  }
  // A Lichess game that has lost its Site tag still shows both clocks untouched after the first move.
  const bool untouched = std::ranges::all_of(chess::colors, [&](chess::Color color) {
    return sides[color].first() == period.time || is_tagged_berserk(game, color);
  });
  return untouched ? ClockRule::lichess : ClockRule::every_move;
}

bool ever_gains_time(const SideClock& side) {
  const auto gains = [](const Reading& before, const Reading& after) { return before && after > before; };
  return std::ranges::adjacent_find(side.readings, gains) != side.readings.end();
}

/// Going berserk costs the increment, and half the time unless that is less than 40 increments.
Reading lichess_increment(const Game& game, const SideClock& side, const Period& period) {
  constexpr int increments_for_halving = 40;
  if (is_tagged_berserk(game, side.color) || starts_with_half(side, period)) {
    return no_time;
  }
  const std::string event = base::to_lower(game.header.event);
  const bool arena = event.find("arena") != std::string::npos || event.find("tournament") != std::string::npos;
  const bool may_hide_berserk = arena && period.time < increments_for_halving * period.increment;
  return may_hide_berserk && !ever_gains_time(side) ? std::nullopt : Reading(period.increment);
}

/// Whether Lichess stopped the game at the last move. Nothing where the record leaves that open: a third repetition
/// ends the game at once only for a player who has chosen so.
std::optional<bool> ended_by_last_move(const Game& game) {
  const auto ending = game.history().ending();
  if (ending == chess::Ending::threefold_repetition && game.header.result == Result::draw) {
    return std::nullopt;
  }
  return ending && ending != chess::Ending::threefold_repetition;
}

Reading difference(Reading before, Reading added, Reading after) {
  if (!before || !added || !after || *before + *added < *after) {
    return std::nullopt;
  }
  return *before + *added - *after;
}

std::vector<Reading> lichess_times(const Game& game, const SideClock& side, const Period& period) {
  const Reading increment = lichess_increment(game, side, period);
  std::vector<Reading> times;
  for (std::size_t move = 0; move < side.readings.size(); ++move) {
    if (move == 0) {
      times.push_back(side.first() ? Reading(no_time) : std::nullopt);
      continue;
    }
    Reading added = increment;
    const bool is_last = side.first_ply + (2 * move) + 1 == game.plies.size();
    if (is_last && increment > no_time && side.readings[move] <= side.readings[move - 1]) {
      const auto ended = ended_by_last_move(game);
      added = ended ? Reading(*ended ? no_time : period.increment) : std::nullopt;
    }
    times.push_back(difference(side.readings[move - 1], added, side.readings[move]));
  }
  return times;
}

/// The period of a move, and the one that the move opens if it is the last of its own.
struct Stage {
  const Period* current;
  const Period* next;
};

Stage stage_at(const TimeControl& control, int move_number) {
  for (std::size_t index = 0;; ++index) {
    const Period& period = control.periods[index];
    const bool last = index + 1 == control.periods.size();
    if (!period.moves) {
      return {.current = &period, .next = nullptr};
    }
    if (last || move_number <= *period.moves) {  // The last period repeats.
      const Period& next = last ? period : control.periods[index + 1];
      return {.current = &period, .next = move_number % *period.moves == 0 ? &next : nullptr};
    }
    move_number -= *period.moves;
  }
}

Reading time_on_move(const Stage& stage, Reading before, Reading after) {
  const Reading plain = difference(before, stage.current->increment, after);
  if (stage.next == nullptr) {
    return plain;
  }
  // Some clocks add the next period only once the time has run out, so count it only where the reading shows it.
  if (plain || stage.next->increment != stage.current->increment) {
    return std::nullopt;
  }
  return difference(before, stage.current->increment + stage.next->time, after);
}

std::vector<Reading> every_move_times(const Game& game, const SideClock& side, const TimeControl& control,
                                      Reading start) {
  const bool after_black = side.first_ply == 1 && side.color == chess::Color::white;
  int move_number = game.start.move_number() + (after_black ? 1 : 0);
  std::vector<Reading> times;
  Reading before = start;
  for (const Reading& after : side.readings) {
    times.push_back(time_on_move(stage_at(control, move_number++), before, after));
    before = after;
  }
  return times;
}

/// Unknown for a game that is joined midway, or whose clocks show that they began with more than the control says.
Reading starting_time(const Game& game, const chess::ByColor<SideClock>& sides, const Period& period) {
  const auto most = period.time + period.increment;
  const bool as_stated = sides.white.first() <= most && sides.black.first() <= most;
  return as_stated && (game.header.origin || game.start.move_number() == 1) ? Reading(period.time) : std::nullopt;
}

bool clocks_tell_time_spent(const TimeControl& control) {
  const auto has_delay = [](const Period& period) { return period.delay > no_time; };
  return !control.is_unlimited() && !control.is_daily() && std::ranges::none_of(control.periods, has_delay);
}

}  // namespace

std::vector<std::optional<std::chrono::milliseconds>> time_spent(const Game& game) {
  std::vector<Reading> spent(game.plies.size());
  std::ranges::transform(game.plies, spent.begin(), &Ply::elapsed);
  const auto control = TimeControl::parse(game.header.time_control);
  if (!control || !clocks_tell_time_spent(*control) || !game.has_clocks()) {
    return spent;
  }

  const Period& period = control->periods.front();
  const chess::ByColor<SideClock> sides{.white = side_clock(game, chess::Color::white),
                                        .black = side_clock(game, chess::Color::black)};
  const bool lichess = !period.moves && clock_rule(game, sides, period) == ClockRule::lichess;
  for (const chess::Color color : chess::colors) {
    const SideClock& side = sides[color];
    const auto times = lichess ? lichess_times(game, side, period)
                               : every_move_times(game, side, *control, starting_time(game, sides, period));
    for (std::size_t move = 0; move < times.size(); ++move) {
      if (Reading& time = spent[side.first_ply + (2 * move)]; !time) {
        time = times[move];
      }
    }
  }
  return spent;
}

}  // namespace takeback::game
