#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "app/players.hpp"
#include "app/sync.hpp"
#include "stand_in/samples.hpp"
#include "store/games.hpp"
#include "support/paths.hpp"

namespace takeback::app {

/// An empty library whose sites are the stand-in, where Alice has played Bob five times on each.
class SyncFixture : public testing::Test {
protected:
  SyncFixture() {
    for (const game::Site site : base::all_values<game::Site>()) {
      stand_in::add_samples(sites, site, 1, 5);
    }
  }

  library::Account add(std::string_view name, const std::optional<Owner>& owner = std::nullopt) {
    return add_account(database, settings, parse_account_name(name), owner, caller);
  }

  SyncReport sync(library::AccountId id, std::optional<std::int64_t> max_games = std::nullopt) {
    return sync_account(database, settings, id, {.max_games = max_games, .caller = caller});
  }

  library::Account stored(library::AccountId id) { return require_account(database.read(), id); }
  int games() { return store::count_games(database.read()); }

  stand_in::StandIn sites;
  stand_in::InstantTimer timer;
  sources::Caller caller{.timer = &timer};
  test::TempDir folder;
  Settings settings{.data = folder.path(), .lichess_url = sites.url(), .chesscom_url = sites.url_of_chesscom()};
  store::Database database{folder.path()};
};

}  // namespace takeback::app
