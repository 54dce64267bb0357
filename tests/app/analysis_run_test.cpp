#include "app/analysis_run.hpp"

#include <future>

#include "app/analysis_claim.hpp"
#include "app/analysis_fixture.hpp"
#include "app/games.hpp"
#include "store/game_list.hpp"

namespace takeback::app {
namespace {

using analysis::Profile;
using AnalysisRun = AnalysisFixture;

TEST_F(AnalysisRun, TakesTheNewestGamesThatLackTheProfile) {
  Application app(settings(1));
  const auto middle = add(app, "e4 e5", 2021);
  const auto newest = add(app, "d4 d5 c4", 2022);
  const auto oldest = add(app, "c4", 2020);

  std::vector<AnalysisProgress> progress;
  const AnalysisReport report = analyze_library(app, {.profile = Profile::quick, .limit = 2},
                                                [&](const AnalysisProgress& step) { progress.push_back(step); });
  EXPECT_EQ(report.games, 2);
  EXPECT_EQ(report.positions, 3 + 4);
  EXPECT_EQ(report.nodes, stored(app, middle, Profile::quick).value().facts.nodes +
                              stored(app, newest, Profile::quick).value().facts.nodes);
  EXPECT_THAT(report.engine, testing::Optional(testing::StartsWith("Stockfish")));
  EXPECT_EQ(stored(app, newest, Profile::quick).value().provenance.engine, report.engine);
  EXPECT_FALSE(stored(app, oldest, Profile::quick));
  EXPECT_THAT(progress, testing::ElementsAre(testing::FieldsAre(0, 2, std::nullopt),
                                             testing::FieldsAre(1, 2, testing::Optional(testing::Gt(0))),
                                             testing::FieldsAre(2, 2, 0)));

  EXPECT_EQ(analyze_library(app, {.profile = Profile::quick}).games, 1);
  EXPECT_EQ(analyze_library(app, {.profile = Profile::quick}).games, 0);
}

TEST_F(AnalysisRun, GivesTheSameFactsWithAnyNumberOfJobs) {
  Application alone(settings(1));
  Application together(settings(3, "other"));
  std::vector<library::GameId> games;
  for (const auto* moves : {"e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#", "e4 e5 Nf3", "d4 e5 dxe5 Qg5", "f3 e5 g4", "e4 c5"}) {
    games.push_back(add(alone, moves, 2020));
    add(together, moves, 2020);
  }
  EXPECT_EQ(analyze_library(alone, {.profile = Profile::quick}).games, 5);
  EXPECT_EQ(analyze_library(together, {.profile = Profile::quick}).games, 5);
  for (const library::GameId game : games) {
    EXPECT_EQ(stored(alone, game, Profile::quick), stored(together, game, Profile::quick));
  }
}

TEST_F(AnalysisRun, MarksAGameThatKeepsFailingAndGoesOn) {
  Application app(settings(1));
  const auto fatal = add(app, "h4", 2022);
  add(app, "e4", 2021);
  const auto oldest = add(app, "d4", 2020);

  const AnalysisReport report = analyze_library(app, {.profile = Profile::quick, .limit = 2});
  EXPECT_EQ(report.games, 1);
  ASSERT_THAT(report.failed, testing::SizeIs(1));
  EXPECT_EQ(report.failed[0].id, fatal);
  EXPECT_EQ(report.failed[0].reason.key, "engine.crashed");
  EXPECT_EQ(store::load_summary(app.database().read(), fatal, review::Scheme::standard).value().failure,
            report.failed[0].reason);

  analyze_library(app, {.profile = Profile::quick, .limit = 1});
  EXPECT_TRUE(stored(app, oldest, Profile::quick)) << "the failed game must not use up the limit";
}

TEST_F(AnalysisRun, BlamesNoGameForABrokenEngine) {
  Application app(settings(2));
  const auto game = add(app, "e4", 2020);
  engine().rewrite("exit 1");
  EXPECT_THROW(analyze_library(app, {}), engine::UnusableEngine);
  EXPECT_EQ(store::load_summary(app.database().read(), game, review::Scheme::standard).value().failure, std::nullopt);
}

TEST_F(AnalysisRun, TakesImportedEvaluationsWithoutAnEngine) {
  Application app(settings(2));
  game::Game evaluated = test::game_of("e4");
  evaluated.plies[0].eval = chess::Score::draw();
  const auto with = add(app, evaluated, 2020);
  const auto without = add(app, "d4", 2021);

  const AnalysisReport report = analyze_library(app, {.profile = Profile::imported});
  EXPECT_EQ(report.games, 1);
  EXPECT_EQ(report.engine, std::nullopt);
  EXPECT_TRUE(stored(app, with, Profile::imported));
  EXPECT_FALSE(stored(app, without, Profile::imported));
  EXPECT_THAT(engine().processes(), testing::IsEmpty());
}

TEST_F(AnalysisRun, LeavesAClaimedGameUntilItIsGivenUp) {
  Application app(settings(1));
  const auto claimed = add(app, "e4", 2021);
  const auto free = add(app, "d4", 2020);
  auto claim = AnalysisClaim::try_take(app.database(), claimed);

  auto run = std::async(std::launch::async, [&] { return analyze_library(app, {.profile = Profile::quick}); });
  EXPECT_TRUE(test::eventually([&] { return stored(app, free, Profile::quick).has_value(); }));
  EXPECT_FALSE(stored(app, claimed, Profile::quick));
  claim.reset();
  EXPECT_EQ(run.get().games, 2);
}

TEST_F(AnalysisRun, StoresNothingForAGameRemovedMeanwhile) {
  Application app(settings(1));
  const auto game = add(app, "a4", 2020);
  shut_gate();
  auto run = std::async(std::launch::async, [&] { return analyze_library(app, {.profile = Profile::quick}); });
  EXPECT_TRUE(reaches_gate());
  remove_game(app.database(), game);
  open_gate();
  const AnalysisReport report = run.get();
  EXPECT_EQ(report.games, 0);
  EXPECT_THAT(report.failed, testing::IsEmpty());
}

}  // namespace
}  // namespace takeback::app
