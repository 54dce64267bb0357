#pragma once

#include <optional>
#include <string>
#include <vector>

#include "library/name_tally.hpp"
#include "library/player.hpp"
#include "store/database.hpp"

namespace takeback::app {

/// Whose games a batch was taken to be.
struct Attribution {
  std::optional<library::PlayerName> player;
  std::vector<library::NameCount> candidates;  ///< The names to choose from, if it was unclear.
};

/// Gives the games to the player `wanted`, or without one to whoever is in most of them. The names under which that
/// person plays in them become the player's spellings. Nobody gets them if that is unclear, or if `wanted` is neither
/// a known player nor in any game.
Attribution attribute_games(store::Writer& writer, const library::NameTally& names,
                            const std::optional<std::string>& wanted);

}  // namespace takeback::app
