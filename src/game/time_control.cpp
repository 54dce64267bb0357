#include "game/time_control.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "base/strings.hpp"

namespace takeback::game {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

/// Reads a time control in lower case and without spaces, from the left.
class ControlText {
public:
  explicit ControlText(std::string_view text) : rest_(text) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }

  bool take(std::string_view word) {
    const bool found = rest_.starts_with(word);
    rest_.remove_prefix(found ? word.size() : 0);
    return found;
  }

  bool take_any(std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [this](std::string_view word) { return take(word); });
  }

  /// The "40/" of "40/7200", or the "1in" of "1 in 3 days".
  std::optional<int> take_move_count() {
    ControlText ahead = *this;
    const auto count = base::parse_number<int>(ahead.take_run_of("0123456789"));
    if (count <= 0 || !ahead.take_any({"/", "movesin", "in"})) {
      return std::nullopt;
    }
    *this = ahead;
    return count;
  }

  std::optional<milliseconds> take_duration(milliseconds usual_unit) {
    constexpr double largest_number = 1e8;
    const auto number = base::parse_number<double>(take_run_of("0123456789."));
    if (!number || *number > largest_number) {
      return std::nullopt;
    }
    return milliseconds(std::llround(*number * static_cast<double>(take_unit().value_or(usual_unit).count())));
  }

private:
  std::string_view take_run_of(std::string_view characters) {
    const std::string_view run = rest_.substr(0, rest_.find_first_not_of(characters));
    rest_.remove_prefix(run.size());
    return run;
  }

  std::optional<milliseconds> take_unit() {
    if (take_any({"days", "day"})) {
      return 24h;
    }
    if (take_any({"hours", "hour", "h"})) {
      return 1h;
    }
    if (take_any({"seconds", "secs", "sec", "s", "''", "\""})) {
      return 1s;
    }
    if (take_any({"minutes", "mins", "min", "m", "'"})) {
      return 1min;
    }
    return std::nullopt;
  }

  std::string_view rest_;
};

std::optional<Period> take_period(ControlText& text, milliseconds unit) {
  text.take_any({"g/", "sd/", "g"});
  Period period{.moves = text.take_move_count()};
  const auto time = text.take_duration(unit);
  std::optional<milliseconds> increment = 0ms;
  std::optional<milliseconds> delay = 0ms;
  if (text.take_any({"permove", "/move"})) {
    period.moves = 1;
  } else if (text.take_any({"+", "|", ";+", ";inc", "inc"})) {
    increment = text.take_duration(1s);
    text.take_any({"permove", "/move", "increment", "inc"});
  } else if (text.take_any({";d", ",d", "d/", "d"})) {
    delay = text.take_duration(1s);
  }
  if (!time || !increment || !delay) {
    return std::nullopt;
  }
  return Period{.moves = period.moves, .time = *time, .increment = *increment, .delay = *delay};
}

std::string seconds_text(milliseconds time) { return fmt::format("{}", std::chrono::duration<double>(time).count()); }

milliseconds time_for_moves(const std::vector<Period>& periods, int moves) {
  milliseconds total{};
  for (std::size_t index = 0; moves > 0; ++index) {
    const Period& period = periods[std::min(index, periods.size() - 1)];
    const int played = std::min(moves, period.moves.value_or(moves));
    total += period.time + (played * (period.increment + period.delay));
    moves -= played;
  }
  return total;
}

// Both sites go by the time for 40 moves, FIDE by that for 60.
constexpr int site_moves = 40;
constexpr int fide_moves = 60;
constexpr auto bullet_below = 3min;

TimeClass lichess_class(milliseconds time) {
  if (time < bullet_below) {
    return time < 30s ? TimeClass::ultra_bullet : TimeClass::bullet;
  }
  if (time < 8min) {
    return TimeClass::blitz;
  }
  return time < 25min ? TimeClass::rapid : TimeClass::classical;
}

TimeClass chesscom_class(milliseconds time) {
  if (time < bullet_below) {
    return TimeClass::bullet;
  }
  return time < 10min ? TimeClass::blitz : TimeClass::rapid;
}

TimeClass fide_class(milliseconds time) {
  if (time <= 10min) {
    return TimeClass::blitz;
  }
  return time < 60min ? TimeClass::rapid : TimeClass::classical;
}

/// As seconds, "5", "15+10", "90+30" and "40/120" would be odd controls; as minutes they are everyday ones.
bool may_be_minutes(const Period& first) {
  constexpr int increments_in_odd_control = 10;
  return first.time < 30s ||
         (first.time < bullet_below && (first.moves > 1 || first.time <= increments_in_odd_control * first.increment));
}

}  // namespace

std::optional<TimeControl> TimeControl::parse(std::string_view text) {
  std::string compact = base::to_lower(text);
  std::erase_if(compact, base::is_space);
  if (compact == "-" || compact == "unlimited") {
    return TimeControl{};
  }
  // Chess.com's old "15|10" and the American "G/45" count minutes.
  const bool in_minutes =
      compact.find('|') != std::string::npos || compact.starts_with('g') || compact.find("sd/") != std::string::npos;
  ControlText rest(compact);
  TimeControl control;
  for (bool more = true; more; more = rest.take_any({":", ",", ";"})) {
    const auto period = take_period(rest, in_minutes ? 1min : 1s);
    // Nothing follows a period that lasts to the end: "1:30" is not two periods.
    if (!period || (!control.periods.empty() && !control.periods.back().moves)) {
      return std::nullopt;
    }
    control.periods.push_back(*period);
  }
  const Period& first = control.periods.front();
  return rest.done() && first.time + first.increment > 0ms ? std::optional(control) : std::nullopt;
}

std::string TimeControl::to_pgn() const {
  std::string text;
  for (const Period& period : periods) {
    text += text.empty() ? "" : ":";
    text += period.moves ? fmt::format("{}/", *period.moves) : "";
    text += seconds_text(period.time);
    text += period.increment > 0ms ? "+" + seconds_text(period.increment) : "";
    text += period.delay > 0ms ? "d" + seconds_text(period.delay) : "";
  }
  return is_unlimited() ? "-" : text;
}

bool TimeControl::is_daily() const {
  return !is_unlimited() && periods.front().time / periods.front().moves.value_or(1) >= 12h;
}

std::optional<TimeClass> TimeControl::time_class(std::optional<Site> site) const {
  if (is_unlimited()) {
    return site ? std::optional(TimeClass::daily) : std::nullopt;
  }
  if (is_daily()) {
    return TimeClass::daily;
  }
  const milliseconds time = time_for_moves(periods, site_moves);
  if (site) {
    return site == Site::lichess ? lichess_class(time) : chesscom_class(time);
  }
  if (may_be_minutes(periods.front())) {
    return std::nullopt;
  }
  return time < bullet_below ? TimeClass::bullet : fide_class(time_for_moves(periods, fide_moves));
}

void set_time_control(Game& game, std::string_view text) {
  Header& header = game.header;
  const auto control = TimeControl::parse(text);
  const bool in_pgn_form = text.find_first_not_of("0123456789+/:.-") == std::string_view::npos;
  header.time_control = control && !in_pgn_form ? control->to_pgn() : std::string(text);
  if (control) {
    header.time_class = control->time_class(header.origin ? std::optional(header.origin->site) : std::nullopt);
  }
  if (header.time_class == TimeClass::daily) {
    for (Ply& ply : game.plies) {
      ply.clock.reset();
    }
  }
}

}  // namespace takeback::game
