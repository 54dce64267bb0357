// The server remembers what it has read of all games. No change may leave it with an old answer.
#include <string>

#include <gtest/gtest.h>

#include "http/api_server.hpp"
#include "store/digests.hpp"
#include "store/memo.hpp"
#include "store/openings.hpp"
#include "store/players.hpp"

namespace takeback::http {
namespace {

TEST(RememberedReads, FollowEachChangeOfGamesAndOwners) {
  test::ApiServer api;
  api.call("PATCH", "/analysis", R"({"paused": true})");
  const auto expect_games = [&](int count, const std::string& after) {
    EXPECT_EQ(api.get("/players")["items"][0]["games"], count) << after;
    const int as_white = api.get("/openings/tree?color=white")["games"];
    const int as_black = api.get("/openings/tree?color=black")["games"];
    EXPECT_EQ(as_white + as_black, count) << after;
    EXPECT_EQ(api.get("/report")["metrics"]["score"]["denominator"], count) << after;
  };
  api.call("POST", "/imports", test::two_games);
  expect_games(2, "an import");
  api.call("POST", "/imports?player=1",
           "[White \"Dee\"] [Black \"Ann\"] [Result \"0-1\"]\n1. f3 e5 0-1\n\n"
           "[White \"Eve\"] [Black \"Cy\"] [Result \"0-1\"]\n1. g4 e5 0-1\n\n"
           "[White \"Fay\"] [Black \"Ann\"] [Result \"0-1\"]\n1. h4 e5 0-1\n");
  expect_games(4, "another import");
  api.call("POST", "/players/1/names", R"({"name": "Eve"})");
  expect_games(5, "a spelling");
  api.call("DELETE", "/players/1/names?name=Eve");
  expect_games(4, "its removal");
  const std::string eve = api.expect(201, "POST", "/players", R"({"name": "Eve"})")["id"];
  expect_games(4, "a second player");
  api.call("POST", "/players/1/merge", nlohmann::json{{"player", eve}}.dump());
  expect_games(5, "a merge");
  api.call("DELETE", "/games/2");
  expect_games(4, "the removal of a game");
}

TEST(RememberedReads, OutliveOtherWritesButNotAnAnalysisOrARollback) {
  test::ApiServer api;
  api.call("PATCH", "/analysis", R"({"paused": true})");
  api.call("POST", "/imports", test::two_games);
  store::Database& database = api.services().database;
  const library::Scope scope{.player = library::PlayerId{1}};
  const auto openings = [&] { return store::shared_openings_in(database.read(), scope); };

  const auto first = openings();
  api.call("PUT", "/games/1/notes/4", R"({"text": "Too early"})");
  EXPECT_EQ(openings(), first);
  database.memo().forget_unused_for({});
  EXPECT_NE(openings(), first);
  {
    store::Writer writer = database.write();
    store::remove_spelling(writer, library::PlayerId{1}, "Ann");
    EXPECT_EQ(store::count_games_of(writer, library::PlayerId{1}), 0);
  }
  EXPECT_EQ(store::count_games_of(database.read(), library::PlayerId{1}), 2);

  EXPECT_TRUE(store::digests_in(database.read(), scope).sources.empty());
  api.call("PATCH", "/analysis", R"({"paused": false})");
  api.await("/status", [](const nlohmann::json& status) { return status["analysis"]["done"] > 0; });
  EXPECT_FALSE(store::digests_in(database.read(), scope).sources.empty());
}

}  // namespace
}  // namespace takeback::http
