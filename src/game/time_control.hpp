#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace takeback::game {

/// A stretch of a game, and the time that each player gets for it.
struct Period {
  bool operator==(const Period&) const = default;

  std::optional<int> moves;  ///< Without a number, the period lasts to the end.
  std::chrono::milliseconds time{};
  std::chrono::milliseconds increment{};
  std::chrono::milliseconds delay{};  ///< The clock waits this long on each move.
};

struct TimeControl {
  /// Reads PGN's own form ("180+2", "40/7200:3600", "1/86400", "-"), and what sites and people write instead:
  /// "15|10", "3 days per move", "1 in 3 days", "90 min + 30 sec", "90'+30''", "G/45;d5".
  static std::optional<TimeControl> parse(std::string_view text);

  /// PGN's form, in seconds. It has none for a delay, which is written "2700d5".
  [[nodiscard]] std::string to_pgn() const;

  [[nodiscard]] bool is_unlimited() const { return periods.empty(); }
  /// Correspondence chess: half a day or more for a move.
  [[nodiscard]] bool is_daily() const;

  /// By the rule of the site, or else by FIDE's. Away from the sites, "90+30" and its like have no class: PGN means
  /// seconds, but people mean minutes.
  [[nodiscard]] std::optional<TimeClass> time_class(std::optional<Site> site) const;

  bool operator==(const TimeControl&) const = default;

  std::vector<Period> periods;
};

/// Fills in the time control and class of a game that already has its origin and moves. A daily game loses its clock
/// readings: the sites do not say what they mean, and none of them shows time trouble.
void set_time_control(Game& game, std::string_view text);

}  // namespace takeback::game
