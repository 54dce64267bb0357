#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "pgn/reader.hpp"
#include "support/chess.hpp"

namespace takeback::pgn {

inline std::vector<game::ReadGame> read_all(const std::string& text) {
  std::istringstream stream(text);
  Reader reader(stream);
  std::vector<game::ReadGame> games;
  while (auto game = reader.next()) {
    games.push_back(std::move(*game));
  }
  return games;
}

/// Each game's moves in SAN, or the reason for its skip, with " | " between games.
inline std::string outline(const std::string& text) {
  std::string line;
  for (const game::ReadGame& game : read_all(text)) {
    line += line.empty() ? "" : " | ";
    line += game ? test::sans(game->history()) : std::string(base::name_of(game.error().reason));
  }
  return line;
}

}  // namespace takeback::pgn
