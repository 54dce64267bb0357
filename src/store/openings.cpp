#include "store/openings.hpp"

#include <string>
#include <utility>

#include <fmt/core.h>

#include "store/memo.hpp"
#include "store/opening_codec.hpp"
#include "store/scope.hpp"

namespace takeback::store {
namespace {

library::OwnOpenings read_openings_in(const Reader& reader, const library::Scope& scope) {
  Query rows(reader, fmt::format("SELECT id, side, result, coalesce(opening, ''), moves FROM ({}) "
                                 "CROSS JOIN game_openings ON game = id",
                                 scoped_games_sql()));
  bind_scope(rows, scope);
  library::OwnOpenings own;
  for (Bytes bytes; rows.next();) {
    repertoire::PlayedOpening& game = own.games.emplace_back();
    rows.take(own.ids.emplace_back(), game.color, game.result, game.name, bytes);
    auto opening = decode_opening(bytes);
    if (!opening) {
      throw reader.connection().damaged("the opening of game " + library::to_string(own.ids.back()));
    }
    game.opening = std::move(*opening);
  }
  return own;
}

std::vector<library::OwnTrap> read_traps_in(const Reader& reader, const library::Scope& scope) {
  Query rows(reader, fmt::format("SELECT id, side, trap, victim, ply, response, punished FROM ({}) "
                                 "JOIN trap_encounters ON game = id ORDER BY played_at DESC, id DESC, ply",
                                 scoped_games_sql()));
  bind_scope(rows, scope);
  std::vector<library::OwnTrap> traps;
  while (rows.next()) {
    auto& [game, side, met] = traps.emplace_back();
    rows.take(game, side, met.trap, met.victim, met.ply, met.response, met.punished);
  }
  return traps;
}

}  // namespace

void save_opening(Writer& writer, library::GameId game, const library::Derived& derived) {
  if (derived.first_moves) {
    execute(writer, "INSERT INTO game_openings VALUES (?, ?)", game, encode_opening(*derived.first_moves));
  }
  for (const repertoire::TrapEncounter& met : derived.traps) {
    execute(writer, "INSERT INTO trap_encounters VALUES (?, ?, ?, ?, ?, ?)", game, met.trap, met.victim, met.ply,
            met.response, met.punished);
  }
}

library::OwnOpenings openings_in(const Reader& reader, const library::Scope& scope) {
  return *shared_openings_in(reader, scope);
}

std::shared_ptr<const library::OwnOpenings> shared_openings_in(const Reader& reader, const library::Scope& scope) {
  return reader.memo().recall(reader, scope, read_openings_in);
}

std::vector<library::OwnTrap> traps_in(const Reader& reader, const library::Scope& scope) {
  return *reader.memo().recall(reader, scope, read_traps_in);
}

}  // namespace takeback::store
