#pragma once

#include <vector>

#include "library/ids.hpp"
#include "repertoire/played_opening.hpp"
#include "repertoire/trap_encounter.hpp"

namespace takeback::library {

/// One person's games from the normal start, newest first. What `repertoire` says of game i is about `ids[i]`.
struct OwnOpenings {
  std::vector<GameId> ids;
  std::vector<repertoire::PlayedOpening> games;
};

/// A trap in one of that person's games.
struct OwnTrap {
  [[nodiscard]] repertoire::TrapOutcome outcome() const { return outcome_for(encounter, side); }

  GameId game{};
  chess::Color side = chess::Color::white;
  repertoire::TrapEncounter encounter;
};

}  // namespace takeback::library
