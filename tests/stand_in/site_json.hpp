#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "game/game.hpp"

// Games as the sites send them. `number` makes the id of a game that has none on that site.
namespace takeback::stand_in {

/// `patch` is JSON whose fields replace the game's own; null removes one.
std::string lichess_json(const game::Game& game, int number, std::string_view patch = "{}");
std::string chesscom_json(const game::Game& game, int number, std::string_view patch = "{}");

/// "g0000012" for 12.
std::string lichess_id(int number);

}  // namespace takeback::stand_in
