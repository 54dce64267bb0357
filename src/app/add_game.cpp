#include "app/add_game.hpp"

#include <algorithm>

#include "app/derive.hpp"
#include "library/identity.hpp"
#include "store/analyses.hpp"
#include "store/derived.hpp"
#include "store/games.hpp"

namespace takeback::app {
namespace {

struct KnownGame {
  library::GameId id;
  game::Game game;
};

std::optional<KnownGame> find_by_site_id(const store::Reader& reader, const game::Game& game) {
  if (!game.header.origin || game.header.origin->id.empty()) {
    return std::nullopt;
  }
  for (const library::GameId id : store::games_with_site_id(reader, *game.header.origin)) {
    if (auto stored = store::load_game(reader, id); stored && library::is_same_or_unfinished(*stored, game)) {
      return KnownGame{.id = id, .game = std::move(*stored)};
    }
  }
  return std::nullopt;
}

std::optional<KnownGame> find_by_moves(const store::Reader& reader, const game::Game& game) {
  for (const auto& [id, header] : store::games_with_same_moves(reader, game)) {
    if (!library::is_same_game(header, game.header, game.plies.size())) {
      continue;
    }
    // The hash only says that the moves are very likely the same.
    if (auto stored = store::load_game(reader, id);
        stored && stored->moves() == game.moves() && !library::are_timed_differently(*stored, game)) {
      return KnownGame{.id = id, .game = std::move(*stored)};
    }
  }
  return std::nullopt;
}

bool have_same_evaluations(const game::Game& left, const game::Game& right) {
  return std::ranges::equal(left.plies, right.plies, [](const game::Ply& one, const game::Ply& other) {
    return one.eval == other.eval && one.better == other.better;
  });
}

void drop_outdated_analyses(store::Writer& writer, const KnownGame& before, const game::Game& after) {
  const bool has_grown = before.game.plies.size() != after.plies.size();
  for (const analysis::Profile profile : store::profiles_of(writer, before.id)) {
    if (has_grown || (profile == analysis::Profile::imported && !have_same_evaluations(before.game, after))) {
      store::remove_analysis(writer, before.id, profile);
    }
  }
}

}  // namespace

AddedGame add_game(store::Writer& writer, const game::Game& game) {
  std::optional<KnownGame> known = find_by_site_id(writer, game);
  if (!known) {
    known = find_by_moves(writer, game);
  }
  if (!known) {
    const library::GameId id = store::insert_game(writer, game);
    const library::Pipeline& pipeline = library::current_pipeline();
    store::save_derived(writer, id, pipeline.version(), std::nullopt, pipeline.run(game, nullptr));
    return {.id = id, .arrival = Arrival::added};
  }

  const game::Game richer = library::enrich(known->game, game);
  if (richer == known->game) {
    return {.id = known->id, .arrival = Arrival::duplicate};
  }
  drop_outdated_analyses(writer, *known, richer);
  store::update_game(writer, known->id, richer);
  derive(writer, known->id, richer);
  return {.id = known->id, .arrival = Arrival::enriched};
}

}  // namespace takeback::app
