#include "app/scope.hpp"

#include <utility>

#include "app/players.hpp"
#include "base/error.hpp"
#include "store/players.hpp"
#include "store/scope.hpp"

namespace takeback::app {

void check_ranges(const library::Scope& scope) {
  if (scope.from && scope.to && scope.to->latest() < scope.from->earliest()) {
    throw base::Error(base::ErrorKind::usage, {"scope.dates_reversed"});
  }
  if (scope.min_rating && scope.max_rating && *scope.max_rating < *scope.min_rating) {
    throw base::Error(base::ErrorKind::usage, {"scope.ratings_reversed"});
  }
}

ResolvedScope resolve_scope(const store::Reader& reader, library::Scope scope) {
  check_ranges(scope);
  if (scope.name && !scope.player) {
    scope.player = store::find_player(reader, *scope.name);
  }
  if (scope.account) {
    const library::PlayerId owner = require_account(reader, *scope.account).player;
    if ((scope.player || scope.name) && scope.player != owner) {
      throw base::Error(base::ErrorKind::usage, {"scope.foreign_account"});
    }
    scope.player = owner;
  }
  if (scope.name && !scope.player) {
    auto spelling = store::name_in_games(reader, *scope.name);
    if (!spelling) {
      throw base::Error(base::ErrorKind::not_found, {"scope.unknown_name", {{"name", *scope.name}}});
    }
    return {.scope = std::move(scope), .name = std::move(*spelling)};
  }
  scope.name.reset();
  if (const auto players = store::all_players(reader); !scope.player && !players.empty()) {
    scope.player = players.front().id;
  }
  std::string name = scope.player ? require_player(reader, *scope.player).name : "";
  return {.scope = std::move(scope), .name = std::move(name)};
}

}  // namespace takeback::app
