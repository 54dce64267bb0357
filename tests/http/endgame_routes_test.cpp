#include <gmock/gmock.h>

#include "http/api_server.hpp"

namespace takeback::http {
namespace {

constexpr std::string_view spoiled_ending = R"([White "Bob"] [Black "Ann"] [Date "2025.03.01"] [Result "1/2-1/2"]
[FEN "8/8/8/3kp3/8/8/4K3/8 b - - 0 50"]
50... Kd4 51. Kd2 e4 52. Ke2 e3 53. Ke1 1/2-1/2
)";

TEST(EndgameRoutes, LeadFromTheFocusToTheGameAndItsExercise) {
  test::ApiServer api;
  api.import_and_analyse(spoiled_ending);
  api.call("POST", "/players", R"({"name": "Ann"})");
  EXPECT_EQ(api.get("/endgames")["focus"]["reason"], "most_spoiled");
  EXPECT_EQ(api.get("/endgames/games?family=pawn")["items"][0]["standing"], "winning");
  EXPECT_EQ(api.get("/endgames/positions?family=pawn&source=own")["items"][0]["played"]["san"], "Kd4");

  const auto started = api.expect(200, "POST", "/endgames/exercises", "{}");
  EXPECT_EQ(started["position"]["source"]["opponent"], "Bob");
  const std::string steps = "/endgames/exercises/" + started["id"].get<std::string>() + "/steps";
  api.expect(422, "POST", steps, R"({"revision": 0, "action": "move", "move": "d5d3"})");
  api.expect(400, "POST", steps, R"({"action": "give_up"})");
  const auto failed = api.expect(200, "POST", steps, R"({"revision": 0, "action": "move", "move": "d5d4"})");
  EXPECT_EQ(failed["fault"]["best"]["san"], "Ke4");
  EXPECT_EQ(failed["exact"], true);
  EXPECT_NE(failed["position"]["due"], nullptr);
}

TEST(EndgameRoutes, RefuseWhatCannotBePlayed) {
  test::ApiServer api;
  api.expect(404, "GET", "/endgames/exercises/x");
  api.expect(404, "GET", "/endgames?player=7");
  api.expect(404, "POST", "/endgames/exercises", R"({"position": "9-1"})");
  for (const std::string fen : {"nonsense", "8/8/8/8/8/8/8/K6k w", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"}) {
    api.expect(422, "POST", "/endgames/exercises", R"({"fen": ")" + fen + R"("})");
  }
}

}  // namespace
}  // namespace takeback::http
