#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "files/input.hpp"
#include "game/skip.hpp"

namespace takeback::app {

struct FoundGame {
  std::string_view file;  ///< Such as "club.zip/2024.pgn". It lasts for the call.
  int number = 0;         ///< Within that file, from 1.
  game::ReadGame game;
};

/// A file that is missing, empty, damaged, too large or not chess. Games before the damage have been handed over.
struct InputProblem {
  std::string file;
  base::Error error;
};

/// Hands over each game of the input, whether it is PGN or a JSON export of Lichess or Chess.com, and in whatever
/// encoding. An input that gives no game, usable or not, always gives a problem. Within a folder or an archive, files
/// that are not named like games and hold none are passed over. What `on_game` throws is passed on.
std::vector<InputProblem> read_games(const files::Input& input, const std::function<void(FoundGame)>& on_game);

}  // namespace takeback::app
