#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "app/application.hpp"
#include "library/card.hpp"
#include "repertoire/drill.hpp"

// Drills of the player's own lines and of traps. One is named by
//   GAME-PLY                 a move of the player's in a game
//   16 hexadecimal digits    a position of the player's games, by its key: that is also a line's card
//   TRAP-TASK[-POSITION]     such as fried_liver-defend, or legal_mate-punish-2: that is also a trap's card
// A name that gives no drill is a base::Error. Without a player, it is the library's first player's.
namespace takeback::app {

struct OpeningDrill {
  repertoire::Drill drill;
  std::string key;
  std::optional<library::PlayerId> player;  ///< A library without players can drill traps, but keeps no schedule.
  const openings::Trap* trap = nullptr;
  int times = 0;  ///< In how many games the player made the error of a line drill.
};

OpeningDrill get_opening_drill(store::Database& database, std::optional<library::PlayerId> player,
                               std::string_view name);

struct DrillAttempt {
  std::string sitting;  ///< Made by the client. The first failure or success of a sitting is its review.
  int step = 0;
  std::optional<std::string> move;  ///< In UCI. None gives up.
  training::Moment when;
};

struct DrillResult {
  OpeningDrill drill;
  chess::Position position;  ///< Of the step.
  repertoire::Ruling ruling;
  std::optional<training::Day> due;  ///< Once the sitting has its review.
};

DrillResult attempt_opening_drill(Application& application, std::optional<library::PlayerId> player,
                                  std::string_view name, const DrillAttempt& attempt, const std::stop_token& stop = {});

/// Puts the costliest repeated error, and the trap most often fallen for, on the schedule: one new one of each a day.
/// Takes off what is due and can no longer be drilled.
void schedule_opening_drills(store::Database& database, library::PlayerId player, training::Day today);

}  // namespace takeback::app
