#include <map>

#include <gmock/gmock.h>

#include "http/api_server.hpp"

namespace takeback::http {
namespace {

using nlohmann::json;

constexpr std::string_view start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

class EngineRoutes : public testing::Test {
protected:
  static json position(std::string_view fen, const std::vector<std::string>& moves = {}) {
    return {{"position", {{"fen", fen}, {"moves", moves}}}};
  }

  json evaluation(json request, int status = 200) {
    request.emplace("nodes", 20'000);
    return api.expect(status, "POST", "/engine/evaluation", request.dump());
  }

  /// Such as "mate: Qxf7#".
  std::string threat(const json& request) {
    const json found = api.expect(200, "POST", "/engine/threat", request.dump());
    std::string text = found["kind"].get<std::string>() + ":";
    for (const json& move : found["line"]) {
      text += " " + move["san"].get<std::string>();
    }
    return text;
  }

  test::ApiServer api;
};

TEST_F(EngineRoutes, LinesComeBestFirstAndFromWhitesSide) {
  json request = position(start_fen, {"f2f3", "e7e5", "g2g4"});
  request["lines"] = 2;
  const json lines = evaluation(request)["lines"];
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(lines[0]["moves"][0]["san"], "Qh4#");
  EXPECT_EQ(lines[0]["score"]["mate"], -1);
  EXPECT_EQ(lines[0]["win"], 0);
  EXPECT_GT(lines[1]["win"], 0);
}

TEST_F(EngineRoutes, TheRulesEndAGameBeforeTheEngineIsAsked) {
  EXPECT_EQ(evaluation(position(start_fen, {"f2f3", "e7e5", "g2g4", "d8h4"})),
            json::parse(R"({"depth": 0, "lines": [], "ending": "checkmate"})"));
  EXPECT_EQ(evaluation(position(start_fen, {"g1f3", "g8f6", "f3g1", "f6g8", "g1f3", "g8f6", "f3g1", "f6g8"}))["ending"],
            "threefold_repetition");
}

TEST_F(EngineRoutes, Chess960CastlingIsUnderstood) {
  json request = position("1k6/8/8/8/8/8/8/5KR1 w G - 0 1", {"f1g1"});
  evaluation(request, 422);
  request["position"]["variant"] = "chess960";
  EXPECT_GT(evaluation(request)["lines"][0]["win"], 75);
}

TEST_F(EngineRoutes, WhatIsNotLegalNeverReachesTheEngine) {
  EXPECT_EQ(evaluation(position("8/8/8/8/8/8/8/K7 w - - 0 1"), 422)["key"], "live.bad_position");
  EXPECT_EQ(evaluation(position(start_fen, {"e2e5"}), 422)["key"], "live.bad_move");
  EXPECT_EQ(evaluation(position(start_fen, {"e2e4\nquit"}), 422)["key"], "live.bad_move");
  json greedy = position(start_fen);
  greedy["nodes"] = 5'000'001;
  EXPECT_EQ(evaluation(greedy, 400)["params"]["name"], "nodes");
}

TEST_F(EngineRoutes, AThreatIsMateOrMaterialThatTheLineReallyWins) {
  EXPECT_EQ(threat(position(start_fen, {"e2e4", "e7e5", "f1c4", "b8c6", "d1h5"})), "mate: Qxf7#");
  EXPECT_EQ(threat(position(start_fen, {"e2e4", "d7d5", "d1g4", "e7e6", "g4h5", "g8f6"})), "material: Nxh5");
  EXPECT_THAT(threat(position("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1")),
              testing::MatchesRegex("material: Nc7\\+ K.. Nxa8"));
}

TEST_F(EngineRoutes, QuietPositionsChecksAndStalematesHaveNoThreat) {
  EXPECT_EQ(threat(position(start_fen)), "none:");
  EXPECT_EQ(threat(position(start_fen, {"e2e4", "f7f6", "d1h5"})), "check:");
  EXPECT_EQ(threat(position("7k/5Q2/8/8/8/8/8/K7 w - - 0 1")), "none:") << "Black would have no move";
}

TEST(MethodRoutes, TheConstantsAreThoseOfTheRules) {
  test::ApiServer api;
  const json constants = api.get("/method")["constants"];
  EXPECT_EQ(constants["standard_inaccuracy_loss"], 10);
  EXPECT_EQ(constants["lichess_blunder_loss"], 15);
  EXPECT_EQ(constants["win_slope_per_centipawn"], 0.00368208);
}

TEST(MethodRoutes, TheCalculatorShowsItsWorkingForEachScheme) {
  test::ApiServer api;
  const json working = api.expect(200, "POST", "/method/calculation", R"({"best": {"cp": 30}, "played": {"cp": -70}})");
  EXPECT_NEAR(working["win_before"].get<double>(), 52.8, 0.05);
  EXPECT_NEAR(working["win_after"].get<double>(), 43.6, 0.05);
  std::map<std::string, std::string> labels;
  for (const json& verdict : working["schemes"]) {
    labels[verdict["scheme"]] = verdict["label"];
  }
  EXPECT_EQ(labels,
            (std::map<std::string, std::string>{
                {"standard", "inaccuracy"}, {"wpl", "inaccuracy"}, {"pawns", "mistake"}, {"lichess", "inaccuracy"}}));

  EXPECT_EQ(api.expect(200, "POST", "/method/calculation", R"({"best": {"mate": 1}, "played": {"mate": -3}})")["loss"],
            100);
  api.expect(422, "POST", "/method/calculation", R"({"best": {"mate": 0}, "played": {"cp": 0}})");
}

}  // namespace
}  // namespace takeback::http
