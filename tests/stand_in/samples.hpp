#pragma once

#include <atomic>
#include <chrono>

#include "sources/timer.hpp"
#include "stand_in/site_json.hpp"
#include "stand_in/stand_in.hpp"
#include "support/chess.hpp"

// What tests against the stand-in share.
namespace takeback::stand_in {

/// Game 1 is from 11 January 2024, and each later one is ten days newer. Alice has White in the odd ones.
inline game::Game sample_game(int number) {
  constexpr std::chrono::sys_days day_zero = std::chrono::year(2024) / 1 / 1;
  game::Game game = test::game_of(test::sans(test::random_history(number, 8)));
  game.header = {.players = {{"Alice", 1500}, {"Bob", 1600}},
                 .result = game::Result::white_wins,
                 .date = game::Date::at(day_zero + std::chrono::days(10 * number)),
                 .time_control = "180+2"};
  if (number % 2 == 0) {
    std::swap(game.header.players.white, game.header.players.black);
  }
  return game;
}

inline void add_sample(StandIn& sites, game::Site site, int number, std::string_view patch = "{}") {
  if (site == game::Site::lichess) {
    sites.lichess()->add_games(lichess_json(sample_game(number), number, patch));
  } else {
    sites.chesscom()->add_games(chesscom_json(sample_game(number), number, patch));
  }
}

inline void add_samples(StandIn& sites, game::Site site, int first, int last) {
  for (int number = first; number <= last; ++number) {
    add_sample(sites, site, number);
  }
}

/// A clock that starts in 2026 and moves only by being slept on, which takes no time.
class InstantTimer final : public sources::Timer {
public:
  [[nodiscard]] sources::Instant now() const override { return start_ + slept(); }
  void sleep(std::chrono::milliseconds duration, const std::stop_token& /*stop*/) override {
    slept_ += duration.count();
  }

  [[nodiscard]] std::chrono::milliseconds slept() const { return std::chrono::milliseconds(slept_); }

private:
  std::chrono::sys_days start_ = std::chrono::year(2026) / 9 / 1;
  std::atomic<std::int64_t> slept_ = 0;
};

}  // namespace takeback::stand_in
