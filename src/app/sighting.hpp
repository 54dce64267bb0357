#pragma once

#include <optional>
#include <vector>

#include "base/message.hpp"
#include "game/game.hpp"
#include "library/ids.hpp"
#include "report/tally.hpp"
#include "review/verdict.hpp"
#include "store/database.hpp"

namespace takeback::app {

/// A move or a game that the report points to, with all that a small board and its caption need.
struct Sighting {
  library::GameId game{};
  game::Header header;
  chess::Color side = chess::Color::white;  ///< Of the person whom the report is about.
  int ply = 0;                              ///< Of the move, or of the game's last.
  chess::Position position;                 ///< Before the move, or at the end of the game.
  std::optional<chess::Move> played;        ///< None for a whole game.
  std::optional<chess::Move> better;
  std::optional<chess::Move> reply;  ///< The opponent's, if it is what punishes the move.
  std::optional<review::Verdict> verdict;
  std::vector<base::Message> why;
  bool why_names_better = false;
};

Sighting look_up(const store::Reader& reader, report::Spot spot, chess::Color side, review::Scheme scheme);

}  // namespace takeback::app
