#include "sources/backoff.hpp"

#include <set>

#include <gtest/gtest.h>

namespace takeback::sources {
namespace {

using namespace std::chrono_literals;

TEST(Backoff, DoublesAndThenGivesUp) {
  Backoff backoff(game::Site::chesscom, 1);
  for (const std::chrono::milliseconds least : {1s, 2s, 4s, 8s, 16s}) {
    const auto wait = backoff.next_wait(net::Setback(net::Cause::server_error)).value();
    EXPECT_GE(wait, least);
    EXPECT_LE(wait, least * 5 / 4);
  }
  EXPECT_FALSE(backoff.next_wait(net::Setback(net::Cause::server_error)));
}

TEST(Backoff, ClientsDoNotAllComeBackAtOnce) {
  std::set<std::chrono::milliseconds> waits;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    waits.insert(Backoff(game::Site::lichess, seed).next_wait(net::Setback(net::Cause::rate_limited)).value());
  }
  EXPECT_GT(waits.size(), 15U);
  EXPECT_GE(*waits.begin(), 60s) << "Lichess asks for a full minute";
}

TEST(Backoff, DoesNotSitOutAVeryLongPause) {
  EXPECT_FALSE(Backoff(game::Site::lichess, 1).next_wait(net::Setback(net::Cause::rate_limited, "", 1h)));
}

}  // namespace
}  // namespace takeback::sources
