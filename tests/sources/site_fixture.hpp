#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "sources/source.hpp"
#include "stand_in/samples.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"

namespace takeback::sources {

using test::problem_of;

inline std::vector<int> counting_down(int from, int to) {
  std::vector<int> numbers;
  for (int number = from; number >= to; --number) {
    numbers.push_back(number);
  }
  return numbers;
}

/// Fetches from the stand-in, and keeps the games and the cursor as a library would.
class SiteFixture : public testing::Test {
protected:
  explicit SiteFixture(game::Site site)
      : access{.site = site,
               .base_url = site == game::Site::lichess ? sites.url() : sites.url_of_chesscom(),
               .lock_folder = folder.path()} {}

  Profile look_up(std::string_view name) { return open_source(access, caller)->look_up(name); }

  /// Returns the key of the problem, if there is one.
  std::string fetch(std::optional<std::int64_t> max_games = std::nullopt) {
    return problem_of([&] {
      const auto source = open_source(access, caller);
      source->fetch({.profile = source->look_up(user), .cursor = cursor, .max_games = max_games}, [&](Batch batch) {
        cursor = std::move(batch.cursor);
        for (const auto& [url, game] : batch.games) {
          game ? games.push_back(*game) : skips.push_back(game.error().reason);
        }
        after_batch();
      });
    });
  }

  /// The numbers of the sample games that have come, in the order of arrival.
  [[nodiscard]] std::vector<int> numbers() const {
    std::vector<int> found;
    for (const game::Game& game : games) {
      const std::string& id = game.header.origin->id;
      found.push_back(base::parse_number<int>(id.substr(id.find_first_of("0123456789"))).value());
    }
    return found;
  }

  std::size_t bytes_served() {
    std::size_t bytes = 0;
    for (const stand_in::Served& served : sites.take_log()) {
      bytes += served.bytes;
    }
    return bytes;
  }

  void add(int first, int last) { stand_in::add_samples(sites, access.site, first, last); }
  void add(int number, std::string_view patch) { stand_in::add_sample(sites, access.site, number, patch); }

  stand_in::StandIn sites;
  stand_in::InstantTimer timer;
  test::TempDir folder;
  Access access;
  Caller caller{.timer = &timer};
  std::string user = "alice";
  std::function<void()> after_batch = [] {};

  std::string cursor;
  std::vector<game::Game> games;
  std::vector<game::SkipReason> skips;
};

}  // namespace takeback::sources
