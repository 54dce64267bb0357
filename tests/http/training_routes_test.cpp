#include <future>

#include <gmock/gmock.h>

#include "http/api_server.hpp"

namespace takeback::http {
namespace {

using nlohmann::json;

class ExerciseRoutes : public testing::Test {
protected:
  ExerciseRoutes() {
    api.import_and_analyse(R"([White "Ann"] [Black "Bob"] [FEN "2q3k1/5ppp/8/3N4/8/7P/5PP1/6K1 w - - 0 30"]
30. g3 *

[White "Ann"] [Black "Cy"]
1. e4 *)");
  }

  static std::string try_of(const json& exercise, json members) {
    members["form"] = exercise["form"];
    return members.dump();
  }

  test::ApiServer api;
};

TEST_F(ExerciseRoutes, NothingGivesTheAnswerAwayUntilTheEnd) {
  const json step = api.expect(200, "POST", "/training/today/next", "{}");
  const json first = api.expect(200, "POST", "/exercises/1-1/tries", try_of(step["exercise"], {{"moves", {"d5e7"}}}));
  for (const char* const secret : {"fork", "e7", "g2g3", "blunder"}) {
    EXPECT_THAT(step.dump(), testing::Not(testing::HasSubstr(secret)));
  }
  EXPECT_THAT(first.dump(), testing::Not(testing::AnyOf(testing::HasSubstr("fork"), testing::HasSubstr("e7c8"))));

  const json last = api.expect(200, "POST", "/exercises/1-1/tries",
                               try_of(step["exercise"], {{"moves", {"d5e7", "e7c8"}}, {"seconds", 4}}))["debrief"];
  EXPECT_EQ(last["motifs"], json::array({"fork"}));
  EXPECT_EQ(last["in_game"]["opponent"], "Bob");
  EXPECT_EQ(last["grade"], "at_once");
  EXPECT_EQ(last["card"]["due_in_days"], 8);
}

TEST_F(ExerciseRoutes, TabsThatAnswerAtOnceCountOnce) {
  const std::string body = try_of(api.get("/exercises/1-1"), {{"moves", {"d5e7", "e7c8"}}});
  const auto send = [&] {
    return test::fetch(api.port(), {.method = "POST",
                                    .target = "/api/v1/exercises/1-1/tries",
                                    .body = body,
                                    .headers = {"Content-Type: application/json"}})
        .status;
  };
  auto other_tab = std::async(std::launch::async, send);
  EXPECT_EQ(send(), 200);
  EXPECT_EQ(other_tab.get(), 200);
  EXPECT_EQ(api.get("/games/1/removal")["attempts"], 1);
}

TEST_F(ExerciseRoutes, BadInputIsRefusedByName) {
  const json exercise = api.get("/exercises/1-1");
  api.expect(400, "POST", "/exercises/1-1/tries", try_of(exercise, json::object()));
  api.expect(400, "POST", "/exercises/1-1/tries", try_of(exercise, {{"safe", true}}));
  api.expect(422, "POST", "/exercises/1-1/tries", try_of(exercise, {{"moves", {"e2e4"}}}));
  api.expect(400, "PATCH", "/training/today", R"({"size": 0})");
  api.expect(400, "GET", "/training/practice?motif=spoon");
  api.expect(404, "GET", "/exercises/lnothing");
  api.expect(422, "POST", "/public-puzzles", "1. e4 *");
  EXPECT_EQ(api.get("/training/today")["streak"], 0);
}

}  // namespace
}  // namespace takeback::http
