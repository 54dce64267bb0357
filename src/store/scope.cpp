#include "store/scope.hpp"

#include <fmt/core.h>

#include "library/names.hpp"
#include "store/memo.hpp"

namespace takeback::store {
namespace {

std::vector<ScopedGame> read_games_in(const Reader& reader, const library::Scope& scope) {
  Query query(reader, fmt::format("SELECT id, side FROM ({})", scoped_games_sql()));
  bind_scope(query, scope);
  std::vector<ScopedGame> games;
  while (query.next()) {
    ScopedGame& game = games.emplace_back();
    query.take(game.id, game.side);
  }
  return games;
}

}  // namespace

std::string_view scoped_games_sql() {
  return R"(
    SELECT id, side, result, played_at, date_precision, time_class, site,
           iif(side = 'white', white_rating, black_rating) AS rating,
           iif(side = 'white', black, white) AS opponent,
           iif(side = 'white', black_rating, white_rating) AS opponent_rating, eco, opening, profile
    FROM (SELECT *, CASE WHEN ?3 NOT NULL THEN CASE ?3 WHEN white_account THEN 'white' WHEN black_account THEN 'black' END
                         WHEN white_player = ?1 OR white_key = ?2 THEN 'white'
                         WHEN black_player = ?1 OR black_key = ?2 THEN 'black' END AS side
          FROM owned_games)
    JOIN derived ON derived.game = id
    WHERE side = coalesce(?7, side)
      AND (?4 IS NULL OR played_at >= ?4) AND (?5 IS NULL OR played_at <= ?5)
      AND (?6 IS NULL OR time_class = ?6) AND (?8 IS NULL OR rated = ?8)
      AND (?9 IS NULL OR opponent_rating >= ?9) AND (?10 IS NULL OR opponent_rating <= ?10)
    ORDER BY played_at DESC, id DESC LIMIT coalesce(?11, -1))";
}

void bind_scope(Query& query, const library::Scope& scope) {
  query.bind(scope.player, scope.name ? std::optional(library::fold(*scope.name)) : std::nullopt, scope.account,
             scope.from ? std::optional(scope.from->earliest()) : std::nullopt,
             scope.to ? std::optional(scope.to->latest()) : std::nullopt, scope.time_class, scope.color, scope.rated,
             scope.min_rating, scope.max_rating, scope.last);
}

std::vector<ScopedGame> games_in(const Reader& reader, const library::Scope& scope) {
  return *reader.memo().recall(reader, scope, read_games_in);
}

std::optional<std::string> name_in_games(const Reader& reader, std::string_view name) {
  return select_first<std::string>(
      reader, "SELECT iif(white_key = ?1, white, black) FROM games WHERE ?1 IN (white_key, black_key) LIMIT 1",
      library::fold(name));
}

}  // namespace takeback::store
