#include "library/derivation.hpp"

#include <gmock/gmock.h>

#include "support/chess.hpp"

namespace takeback::library {
namespace {

template <int Number>
void leave_mark(Derivation& work) {
  work.result.puzzles.push_back({.merit = Number});
}

TEST(Pipeline, RunsAStepAfterThoseThatItNeeds) {
  const Pipeline pipeline(
      {{"a", 1, {"b", "c"}, leave_mark<3>}, {"b", 1, {"c"}, leave_mark<2>}, {"c", 1, {}, leave_mark<1>}});
  EXPECT_THAT(pipeline.run({}, nullptr).puzzles,
              testing::ElementsAre(PuzzleEntry{.merit = 1}, PuzzleEntry{.merit = 2}, PuzzleEntry{.merit = 3}));
}

TEST(Pipeline, RefusesAMissingStepAndACircle) {
  EXPECT_THROW(Pipeline({{"a", 1, {"b"}}}), std::logic_error);
  EXPECT_THROW(Pipeline({{"a", 1, {"b"}}, {"b", 1, {"a"}}}), std::logic_error);
}

TEST(Pipeline, ItsVersionFollowsTheStepsButNotTheirOrder) {
  const PipelineVersion version = Pipeline({{"a", 1}, {"b", 1}}).version();
  EXPECT_EQ(Pipeline({{"b", 1}, {"a", 1}}).version(), version);
  EXPECT_NE(Pipeline({{"a", 1}, {"b", 2}}).version(), version);
  EXPECT_NE(Pipeline({{"a", 1}, {"b", 1}, {"c", 1}}).version(), version);
}

TEST(Pipeline, WithoutAnAnalysisTheOpeningIsKnownButNoMoveIsJudged) {
  const Derived derived = current_pipeline().run(test::game_of("e4 e5 Nf3 Nc6 Bc4"), nullptr);
  EXPECT_EQ(derived.opening, (OpeningName{"C50", "Italian Game"}));
  EXPECT_TRUE(derived.performance.empty());
  EXPECT_TRUE(derived.puzzles.empty());
  EXPECT_EQ(derived.digest, report::Digest());
}

}  // namespace
}  // namespace takeback::library
