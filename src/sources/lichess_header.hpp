#pragma once

#include "game/game.hpp"
#include "sources/json_fields.hpp"

namespace takeback::sources {

/// Fills in the header and tags of a game that has its moves, as Lichess's own PGN would give them.
void read_lichess_header(const Json& object, game::Game& game);

}  // namespace takeback::sources
