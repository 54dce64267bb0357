#include "endgames/skill.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "endgames/progress.hpp"

namespace takeback::endgames {
namespace {

Evidence attempts(int solved, int failed) { return {.attempts = solved + failed, .attempts_solved = solved}; }

TEST(Skill, AGameWeighsTwoAndAnAttemptOne) {
  // 3 games and 2 attempts weigh 8; 2 held and 1 solved pass 5. The mean of Beta(6, 4) is 0.6.
  const Evidence evidence{.games = 3, .games_held = 2, .attempts = 2, .attempts_solved = 1};
  EXPECT_EQ(evidence.weight(), 8);
  EXPECT_EQ(evidence.passed(), 5);
  EXPECT_DOUBLE_EQ(estimate_of(evidence).value().value, 60);
}

TEST(Skill, NeedsAWeightOfFour) {
  // Beta(n + 1, 1) has the distribution x^(n + 1). For n = 3 its range, 56 to 97, would be narrow enough.
  EXPECT_FALSE(estimate_of(attempts(3, 0)));
  EXPECT_FALSE(estimate_of({.games = 1, .games_held = 1, .attempts = 1, .attempts_solved = 1}));
  for (const Evidence& four : {attempts(4, 0), Evidence{.games = 2, .games_held = 2}}) {
    const Estimate estimate = estimate_of(four).value();
    EXPECT_DOUBLE_EQ(estimate.value, 500.0 / 6);
    EXPECT_NEAR(estimate.low, 100 * std::pow(0.1, 0.2), 1e-4);
    EXPECT_NEAR(estimate.high, 100 * std::pow(0.9, 0.2), 1e-4);
  }
  EXPECT_NEAR(estimate_of(attempts(0, 4)).value().high, 100 - (100 * std::pow(0.1, 0.2)), 1e-4);
}

TEST(Skill, NeedsARangeOfAtMostFortyFive) {
  // Beta(4, 2): 5x^4 - 4x^5 is 0.1 at 0.416 and 0.9 at 0.888, which are 47.2 apart.
  EXPECT_FALSE(estimate_of(attempts(3, 1)));
  // Beta(4, 3): 15x^4 - 24x^5 + 10x^6, from 0.333 to 0.799: 46.6.
  EXPECT_FALSE(estimate_of(attempts(3, 2)));
  // Beta(4, 4): 35x^4 - 84x^5 + 70x^6 - 20x^7, from 0.2786 to 0.7214: 44.3.
  const Estimate even = estimate_of(attempts(3, 3)).value();
  EXPECT_DOUBLE_EQ(even.value, 50);
  EXPECT_NEAR(even.low, 27.86, 0.01);
  EXPECT_NEAR(even.high, 72.14, 0.01);
}

TEST(Skill, ALongHistoryHasTheNormalRange) {
  // 1.2816 standard deviations of 0.5 / sqrt(40,003).
  EXPECT_NEAR(estimate_of({.games = 20'000, .games_held = 10'000}).value().high, 50.3204, 0.001);
}

TEST(Skill, SaysHowManyAttemptsAreSureToGiveANumber) {
  EXPECT_EQ(attempts_needed({}), 6);
  EXPECT_EQ(attempts_needed(attempts(3, 2)), 1);
  EXPECT_EQ(attempts_needed(attempts(4, 0)), 0);
}

TEST(Focus, IsTheGreatestGapToTheAimPlusABonusOfAtMostFive) {
  const auto focus_with = [](int rook_solved, int rook_unmastered) {
    // Pawn endings stand at 50. Queen endings were spoiled, but have no number.
    const std::vector<FamilyRecord> records{{Family::pawn, attempts(24, 24), 0},
                                            {Family::rook, attempts(rook_solved, 48 - rook_solved), rook_unmastered},
                                            {Family::queen, {.games = 1}, 10}};
    return focus_of(records, default_aim);
  };
  // Rook endings stand at 54: 16 + 3.5 is less than 20, and 16 + 4.5 is more.
  EXPECT_EQ(focus_with(26, 7), (Focus{Family::pawn, FocusReason::greatest_need}));
  EXPECT_EQ(focus_with(26, 9), (Focus{Family::rook, FocusReason::greatest_need}));
  // At 56, no number of positions makes up for 6.
  EXPECT_EQ(focus_with(27, 100).family, Family::pawn);
}

TEST(Focus, WithoutANumberIsTheMostSpoiledOrElsePawnEndings) {
  std::vector<FamilyRecord> records{{Family::knight, attempts(0, 3)}, {Family::rook, {.games = 1, .games_held = 1}}};
  EXPECT_EQ(focus_of(records, default_aim), (Focus{Family::pawn, FocusReason::first_step}));
  records.push_back({Family::queen, {.games = 1}});
  EXPECT_EQ(focus_of(records, default_aim), (Focus{Family::queen, FocusReason::most_spoiled}));
  records.push_back({Family::bishop, attempts(9, 0)});
  EXPECT_EQ(focus_of(records, default_aim), (Focus{Family::bishop, FocusReason::greatest_need}));
}

TEST(Progress, APositionIsMasteredOnceSolvedOnTwoDays) {
  const auto day = [](int number) { return training::Day(std::chrono::days(number)); };
  std::vector<Attempt> log{{Result::solved, {.day = day(1)}},
                           {Result::solved, {.day = day(1)}},
                           {Result::assisted, {.day = day(2)}},
                           {Result::failed, {.day = day(3)}}};
  EXPECT_FALSE(progress_after(log).is_mastered());
  EXPECT_EQ(urgency_of(progress_after(log), day(4)), Urgency::learning);
  log.push_back({Result::solved, {.day = day(3)}});
  Progress progress = progress_after(log);
  progress.due = day(9);
  EXPECT_TRUE(progress.is_mastered());
  EXPECT_EQ(urgency_of(progress, day(3)), Urgency::done_today);
  EXPECT_EQ(urgency_of(progress, day(8)), Urgency::mastered);
  EXPECT_EQ(urgency_of(progress, day(9)), Urgency::due);
}

}  // namespace
}  // namespace takeback::endgames
