#pragma once

#include <optional>
#include <string>
#include <vector>

#include <tl/expected.hpp>

#include "game/skip.hpp"

namespace takeback::pgn {

/// The tags of a game, with those that we understand picked out. Each is empty if it is missing or marked unknown.
struct Tags {
  /// Moves the texts out of `written`. Of two tags with one name, the later counts.
  explicit Tags(std::vector<game::Tag>& written);

  std::string event, site, date, round, white, black, result;
  std::string white_elo, black_elo, time_control, utc_date, utc_time;
  std::string link, game_id, variant, fen, set_up, ply_count;
  std::vector<game::Tag> others;
};

/// The position before the first move, or why the game cannot be played from one. The Skip has no line.
tl::expected<chess::Position, game::Skip> start_position(const Tags& tags);

/// Fills in the header and tags of a game that has its moves. An odd value becomes unknown, and never costs the game.
void describe_game(game::Game& game, Tags tags);

}  // namespace takeback::pgn
