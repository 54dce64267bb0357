#include "review/grade.hpp"

#include <gtest/gtest.h>

#include "review/accuracy.hpp"
#include "review/win_chances.hpp"
#include "support/chess.hpp"
#include "support/facts.hpp"

// The centipawns come from the inverse of the curve. From level, a loss of 0.5 points is 5.4 centipawns, 2 is 21.7,
// 2.5 is 27.2, 5 is 54.5, 10 is 110.1, 15 is 168.1 and 20 is 230.1. So 70% is +230.1, and 30% is -230.1.
namespace takeback::review {
namespace {

using enum Label;
using test::cp;
using test::mate;
using test::mated;

struct GradeCase {
  chess::RelativeScore best;
  chess::RelativeScore played;
  Label label;
};

void expect_grades(Scheme scheme, std::initializer_list<GradeCase> cases) {
  for (const GradeCase& each : cases) {
    EXPECT_EQ(base::name_of(grade({each.best, each.played}, scheme)), base::name_of(each.label))
        << each.best << " to " << each.played;
  }
}

TEST(WinChances, FollowTheCurve) {
  EXPECT_EQ(win_chances(cp(0)), 50);
  EXPECT_NEAR(win_chances(cp(100)), 59.1, 0.05);
  EXPECT_NEAR(win_chances(cp(300)), 75.1, 0.05);
  EXPECT_NEAR(win_chances(cp(-300)), 24.9, 0.05);
}

TEST(WinChances, OnlyAMateIsCertain) {
  EXPECT_LT(win_chances(cp(1499)), win_chances(cp(1500)));
  EXPECT_EQ(win_chances(cp(1500)), win_chances(cp(20'000)));
  EXPECT_LT(win_chances(cp(20'000)), 100);
  EXPECT_EQ(win_chances(mate(30)), 100);
  EXPECT_EQ(win_chances(mated(0)), 0);
}

TEST(WinChances, DecideAGameBeyond95) {
  EXPECT_FALSE(is_decided(cp(799)));
  EXPECT_TRUE(is_decided(cp(800)));
  EXPECT_FALSE(is_decided(cp(-799)));
  EXPECT_TRUE(is_decided(cp(-800)));
  EXPECT_TRUE(is_decided(mated(9)));
}

TEST(Loss, IsNeverNegative) {
  EXPECT_NEAR(loss(cp(30), cp(-70)), 52.8 - 43.6, 0.05);
  EXPECT_EQ(loss(cp(30), cp(90)), 0);
  EXPECT_EQ(centipawn_loss(cp(30), cp(90)), 0);
}

TEST(Loss, InCentipawnsIsCapped) {
  EXPECT_EQ(centipawn_loss(cp(30), cp(-70)), 100);
  EXPECT_EQ(centipawn_loss(mate(2), cp(1200)), 300);
  EXPECT_EQ(centipawn_loss(cp(900), mated(2)), 1500);
}

TEST(StandardScheme, WorkedCases) {
  expect_grades(Scheme::standard, {{cp(30), cp(-70), inaccuracy}, {cp(800), cp(700), excellent}});
}

TEST(StandardScheme, GradesByLoss) {
  expect_grades(Scheme::standard, {
                                      {cp(0), cp(40), best},
                                      {cp(0), cp(-5), best},
                                      {cp(0), cp(-6), excellent},
                                      {cp(0), cp(-27), excellent},
                                      {cp(0), cp(-28), good},
                                      {cp(0), cp(-54), good},
                                      {cp(0), cp(-55), inaccuracy},
                                      {cp(0), cp(-110), inaccuracy},
                                      {cp(0), cp(-111), mistake},
                                      {cp(0), cp(-230), mistake},
                                      {cp(0), cp(-231), blunder},
                                  });
}

TEST(StandardScheme, AMissedWinFallsFromWinningToAboutLevel) {
  expect_grades(Scheme::standard, {
                                      {cp(231), cp(-50), missed_win},
                                      {cp(230), cp(-50), blunder},
                                      {cp(500), cp(0), missed_win},
                                      {cp(500), cp(1), blunder},
                                      {cp(500), cp(-230), missed_win},
                                      {cp(500), cp(-231), blunder},
                                  });
}

TEST(MateTable, AllowingMateMattersLessInALostPosition) {
  for (const Scheme scheme : {Scheme::standard, Scheme::lichess}) {
    expect_grades(scheme, {
                              {cp(1200), mated(3), blunder},
                              {cp(-700), mated(3), blunder},
                              {cp(-701), mated(3), mistake},
                              {cp(-999), mated(3), mistake},
                              {cp(-1000), mated(3), inaccuracy},
                              {mate(1), mated(1), blunder},
                              {mate(12), mated(20), blunder},
                          });
  }
}

TEST(MateTable, LosingAShortMateIsAlwaysABlunder) {
  expect_grades(Scheme::standard, {{mate(1), cp(2000), blunder}, {mate(5), cp(0), blunder}});
  EXPECT_TRUE(misses_mate({mate(5), cp(2000)}));
  EXPECT_TRUE(misses_mate({mate(1), mated(2)}));
  EXPECT_FALSE(misses_mate({mate(6), cp(0)}));
  EXPECT_FALSE(misses_mate({mate(1), mate(15)}));
}

TEST(MateTable, LosingALongMateDependsOnWhatIsLeft) {
  expect_grades(Scheme::standard, {
                                      {mate(6), cp(1000), inaccuracy},
                                      {mate(6), cp(999), mistake},
                                      {mate(6), cp(231), mistake},
                                      {mate(6), cp(230), blunder},
                                      {mate(6), cp(0), missed_win},
                                  });
}

TEST(MateTable, ASlowerMateIsNoError) {
  expect_grades(Scheme::standard, {
                                      {mate(3), mate(3), best},
                                      {mate(3), mate(2), best},
                                      {mate(3), mate(4), excellent},
                                      {mate(1), mate(25), excellent},
                                      {cp(400), mate(8), best},
                                  });
}

TEST(MateTable, ALostDefenceIsNoError) {
  expect_grades(Scheme::standard, {
                                      {mated(8), mated(8), best},
                                      {mated(8), mated(9), best},
                                      {mated(8), cp(-1200), best},
                                      {mated(8), mated(7), good},
                                      {mated(8), mated(3), inaccuracy},
                                      {mated(7), mated(3), good},
                                      {mated(20), mated(4), good},
                                  });
}

TEST(WplScheme, GradesByLoss) {
  expect_grades(Scheme::wpl, {
                                 {cp(0), cp(-21), best},
                                 {cp(0), cp(-22), good},
                                 {cp(0), cp(-54), good},
                                 {cp(0), cp(-55), inaccuracy},
                                 {cp(0), cp(-110), inaccuracy},
                                 {cp(0), cp(-111), mistake},
                                 {cp(0), cp(-230), mistake},
                                 {cp(0), cp(-231), blunder},
                                 {mate(1), cp(1500), best},
                             });
}

TEST(WplScheme, AMissedWinHasNoFloor) {
  expect_grades(Scheme::wpl, {
                                 {cp(231), cp(0), missed_win},
                                 {cp(230), cp(0), mistake},
                                 {cp(500), cp(1), blunder},
                                 {cp(231), mated(1), missed_win},
                             });
}

TEST(PawnsScheme, GradesByTheFallWithinFifteenPawns) {
  expect_grades(Scheme::pawns, {
                                   {cp(850), cp(751), good},
                                   {cp(850), cp(750), mistake},
                                   {cp(850), cp(651), mistake},
                                   {cp(850), cp(650), blunder},
                                   {cp(4000), cp(1401), good},
                                   {mate(2), cp(1400), mistake},
                                   {cp(-1300), mated(2), blunder},
                                   {mate(2), mate(9), good},
                               });
}

TEST(LichessScheme, GradesByTheFall) {
  expect_grades(Scheme::lichess, {
                                     {cp(0), cp(-54), good},
                                     {cp(0), cp(-55), inaccuracy},
                                     {cp(0), cp(-110), inaccuracy},
                                     {cp(0), cp(-111), mistake},
                                     {cp(0), cp(-168), mistake},
                                     {cp(0), cp(-169), blunder},
                                 });
}

TEST(LichessScheme, DoesNotClampEvaluations) {
  // +7.90 is 94.8%: 5.2 points below +60.00, but only 4.8 below +15.00.
  expect_grades(Scheme::lichess, {{cp(6000), cp(790), inaccuracy}, {cp(1500), cp(790), good}});
}

TEST(LichessScheme, GradesALostMateByWhatIsLeft) {
  expect_grades(Scheme::lichess, {
                                     {mate(1), cp(1000), inaccuracy},
                                     {mate(1), cp(999), mistake},
                                     {mate(9), cp(701), mistake},
                                     {mate(9), cp(700), blunder},
                                     {mate(1), mate(9), good},
                                     {mated(20), mated(1), good},
                                 });
}

TEST(MoveAccuracy, FallsWithTheLoss) {
  EXPECT_NEAR(move_accuracy({cp(0), cp(0)}, Scheme::standard), 100, 0.001);
  EXPECT_NEAR(move_accuracy({cp(0), cp(-110)}, Scheme::standard), 63.61, 0.01);
  EXPECT_NEAR(move_accuracy({cp(0), mated(1)}, Scheme::wpl), 8.53, 0.01);
  EXPECT_EQ(move_accuracy({mate(1), mated(1)}, Scheme::standard), 0);
}

TEST(MoveAccuracy, OfLichessIsAPointHigherAndEndsAtTenPawns) {
  EXPECT_EQ(move_accuracy({cp(0), cp(50)}, Scheme::lichess), 100);
  EXPECT_NEAR(move_accuracy({cp(0), cp(-110)}, Scheme::lichess), 64.61, 0.01);
  EXPECT_EQ(move_accuracy({mate(1), cp(1000)}, Scheme::lichess), 100);
}

}  // namespace
}  // namespace takeback::review
