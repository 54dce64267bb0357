#pragma once

#include "game/skip.hpp"
#include "sources/json_fields.hpp"

namespace takeback::sources {

bool is_chesscom_game(const Json& object);

/// The game is the object's PGN, so that it equals the same game in a downloaded file. The other fields fill its gaps.
game::ReadGame read_chesscom_game(const Json& object);

}  // namespace takeback::sources
