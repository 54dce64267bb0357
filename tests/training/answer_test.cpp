#include "training/answer.hpp"

#include <gtest/gtest.h>

#include "support/chess.hpp"
#include "support/facts.hpp"

namespace takeback::training {
namespace {

using test::cp;
using test::mate;

TEST(Answer, NeedsNoEngineForTheSolutionTheGamesMoveOrAnyCheckmate) {
  const chess::Position position = test::position("rr4k1/8/8/8/8/8/5PPP/6K1 b");
  const Puzzle puzzle{
      .played = test::move(position, "Kf7"), .scores = {mate(1), cp(1200)}, .solution = {test::move(position, "Ra1#")}};
  const auto answer = [&](std::string_view san) { return known_answer(puzzle, position, test::move(position, san)); };
  EXPECT_EQ(answer("Ra1#"), Answer::best);
  EXPECT_EQ(answer("Rb1#"), Answer::best);
  EXPECT_EQ(answer("Kf7"), Answer::game_move);
  EXPECT_EQ(answer("Ra2"), std::nullopt);
}

TEST(Answer, AnotherMoveIsCorrectWithinFourPoints) {
  // From level, 4 points are 43.5 centipawns.
  const Puzzle puzzle{.scores = {cp(0), cp(-300)}};
  EXPECT_EQ(judge_answer(puzzle, {cp(0), cp(20)}), Answer::best);
  EXPECT_EQ(judge_answer(puzzle, {cp(0), cp(-43)}), Answer::good);
  EXPECT_EQ(judge_answer(puzzle, {cp(0), cp(-44)}), Answer::wrong);
}

TEST(Answer, MustWinBackHalfOfASmallLoss) {
  const Puzzle puzzle{.scores = {cp(0), cp(-60)}};
  EXPECT_EQ(judge_answer(puzzle, {cp(0), cp(-29)}), Answer::good);
  EXPECT_EQ(judge_answer(puzzle, {cp(0), cp(-31)}), Answer::wrong);
}

TEST(Answer, ToAMissedMateIsAnyMoveThatKeepsOne) {
  const Puzzle puzzle{.scores = {mate(2), cp(1200)}};
  EXPECT_EQ(judge_answer(puzzle, {mate(2), mate(2)}), Answer::best);
  EXPECT_EQ(judge_answer(puzzle, {mate(2), mate(9)}), Answer::good);
  EXPECT_EQ(judge_answer(puzzle, {mate(2), cp(2000)}), Answer::wrong);
}

}  // namespace
}  // namespace takeback::training
