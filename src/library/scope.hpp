#pragma once

#include <optional>
#include <string>

#include "game/game.hpp"
#include "library/game_query.hpp"
#include "library/ids.hpp"

// Which of one person's games a report or an opening tree is about.
namespace takeback::library {

struct Scope {
  bool operator==(const Scope&) const = default;

  std::optional<PlayerId> player;
  std::optional<std::string> name;  ///< Instead of a player: any name in the games, such as an opponent's.
  std::optional<AccountId> account;
  std::optional<game::Date> from;
  std::optional<game::Date> to;  ///< Inclusive: all of that day, month or year.
  std::optional<game::TimeClass> time_class;
  std::optional<chess::Color> color;
  std::optional<bool> rated;
  std::optional<int> min_rating;  ///< Of the opponent, like the next. Both are inclusive.
  std::optional<int> max_rating;
  std::optional<int> last;  ///< The newest so many of the games that pass all else.
};

/// What the record says; where it says nothing, a game between two rated people is taken to be rated.
bool is_rated(const game::Game& game);

/// None for an unfinished game.
std::optional<Outcome> outcome_for(chess::Color side, game::Result result);

}  // namespace takeback::library
