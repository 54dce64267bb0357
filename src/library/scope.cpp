#include "library/scope.hpp"

#include "base/strings.hpp"

namespace takeback::library {

bool is_rated(const game::Game& game) {
  const std::string event = base::to_lower(game.header.event);
  if (game.tag("Rated") == "false" || event.starts_with("casual ") || event.starts_with("unrated ")) {
    return false;
  }
  const auto& [white, black] = game.header.players;
  return event.starts_with("rated ") || (white.rating && black.rating);
}

std::optional<Outcome> outcome_for(chess::Color side, game::Result result) {
  if (result == game::Result::unknown) {
    return std::nullopt;
  }
  if (result == game::Result::draw) {
    return Outcome::draw;
  }
  return (result == game::Result::white_wins) == (side == chess::Color::white) ? Outcome::win : Outcome::loss;
}

}  // namespace takeback::library
