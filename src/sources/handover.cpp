#include "sources/handover.hpp"

#include <algorithm>
#include <utility>

namespace takeback::sources {

void Handover::add(FetchedGame game) {
  if (room_ && game.read) {
    --*room_;
  }
  games_.push_back(std::move(game));
}

void Handover::flush(std::string cursor, std::optional<std::int64_t> games_left) {
  if (games_.empty() && cursor == last_cursor_) {
    return;
  }
  if (games_left) {
    games_left = std::max<std::int64_t>(0, std::min(*games_left, room_.value_or(*games_left)));
  }
  last_cursor_ = cursor;
  (*sink_)({.games = std::exchange(games_, {}), .cursor = std::move(cursor), .games_left = games_left});
}

}  // namespace takeback::sources
