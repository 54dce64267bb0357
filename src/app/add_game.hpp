#pragma once

#include <cstdint>

#include "game/game.hpp"
#include "library/ids.hpp"
#include "store/database.hpp"

namespace takeback::app {

enum class Arrival : std::uint8_t {
  added,
  duplicate,
  enriched,  ///< A duplicate that knew more than the stored record.
};

struct AddedGame {
  library::GameId id{};
  Arrival arrival = Arrival::added;
};

/// Stores a game unless the library has it. A known game keeps its id, the user's work, and the richer record.
AddedGame add_game(store::Writer& writer, const game::Game& game);

}  // namespace takeback::app
