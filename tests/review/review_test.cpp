#include "review/review.hpp"

#include <gtest/gtest.h>

#include "review/accuracy.hpp"
#include "support/chess.hpp"
#include "support/facts.hpp"

namespace takeback::review {
namespace {

using chess::Color;
using test::cp;

Phase phase_at(std::string_view fen) { return phase_of(test::position(fen).board()); }

TEST(Phases, GoByThePiecesLeft) {
  EXPECT_EQ(phase_at(test::normal_start), Phase::opening);
  EXPECT_EQ(phase_at("r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/RNBQKB1R w"), Phase::opening);
  EXPECT_EQ(phase_at("r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/R1BQKB1R w"), Phase::middlegame);
  EXPECT_EQ(phase_at("r2qk2r/pppppppp/8/8/8/8/PPPPPPPP/R1BQK2R w"), Phase::middlegame);
  EXPECT_EQ(phase_at("r2qk2r/pppppppp/8/8/8/8/PPPPPPPP/R2QK2R w"), Phase::endgame);
}

TEST(Phases, TheOpeningEndsWhenEitherSideHasDeveloped) {
  EXPECT_EQ(phase_at("rnbqkbnr/pppppppp/8/8/8/2NBBN2/PPPPPPPP/R2Q1RK1 w"), Phase::opening);
  EXPECT_EQ(phase_at("rnbqkbnr/pppppppp/8/8/8/1QNBBN2/PPPPPPPP/R4RK1 w"), Phase::middlegame);
  EXPECT_EQ(phase_at("r4rk1/pppppppp/1qnbbn2/8/8/8/PPPPPPPP/RNBQKBNR w"), Phase::middlegame);
}

TEST(Phases, MixednessAddsUpTheBlocks) {
  // A king in a corner is in one block: 9 - 1 for White's on the first rank, and 1 + 7 for Black's on the last.
  EXPECT_EQ(mixedness(test::position("7k/8/8/8/8/8/8/K7 w").board()), 16);
  // The pawns share two blocks of rank 4 (5 each); White's has two more of rank 3 (6), and Black's two of rank 5 (6).
  EXPECT_EQ(mixedness(test::position("7k/8/8/3p4/3P4/8/8/K7 w").board()), 16 + 10 + 12 + 12);
}

TEST(Phases, AreThoseBeforeEachMoveAndNeverGoBack) {
  const auto game = test::game_of("Qxd8+ Rxd8 b8=Q Kd7", test::position("r2qk2r/1P6/8/8/8/8/8/R1BQKB1R w"));
  const Review review = review_game(game, std::nullopt, Scheme::standard);
  EXPECT_EQ(review.moves[1].phase, Phase::middlegame);
  EXPECT_EQ(review.moves[2].phase, Phase::endgame);
  EXPECT_EQ(review.moves[3].phase, Phase::endgame);
}

TEST(Review, AccuracyIsTheMeanOverGradedMoves) {
  // After three book plies Black loses 9.1 points, White 34.2 and Black nothing.
  const auto game = test::analysed(test::normal_start, "e4 e5 Nf3 Ke7 Rg1 Ke8",
                                   {{cp(0)}, {cp(0)}, {cp(0)}, {cp(0)}, {cp(-100)}, {cp(300)}, {cp(300)}});
  const Review review = review_game(game.history, game.facts, Scheme::standard);
  EXPECT_EQ(review.sides.white.graded_moves, 1);
  EXPECT_EQ(review.sides.white.errors, 1);
  EXPECT_NEAR(review.sides.white.accuracy.value(), 20.1, 0.1);
  EXPECT_EQ(review.sides.black.graded_moves, 2);
  EXPECT_EQ(review.sides.black.errors, 0);
  EXPECT_NEAR(review.sides.black.accuracy.value(), (66.3 + 100) / 2, 0.1);

  const Review by_wpl = review_game(game.history, game.facts, Scheme::wpl);
  EXPECT_EQ(by_wpl.sides.white.graded_moves, 3);
  EXPECT_NEAR(by_wpl.sides.white.accuracy.value(), (100 + 100 + 20.1) / 3, 0.1);
}

TEST(Review, ASideWithoutAGradedMoveHasNoAccuracy) {
  const auto game = test::analysed(test::normal_start, "e4 e5", {{cp(0)}, {cp(0)}, {cp(0)}});
  EXPECT_FALSE(review_game(game.history, game.facts, Scheme::standard).sides.white.accuracy);
}

TEST(Review, TakesTheMoverFromThePosition) {
  const auto game = test::analysed("4k3/4p3/8/8/8/8/4P3/4K3 b", "e5", {{cp(0), "Kd7"}, {cp(-400), "e4"}});
  const Review review = review_game(game.history, game.facts, Scheme::standard);
  EXPECT_EQ(review.moves[0].mover, Color::black);
  EXPECT_EQ(review.moves[0].score->for_side(Color::white), cp(400));
  EXPECT_EQ(review.sides.black.errors, 1);
  EXPECT_EQ(review.sides.white.graded_moves, 0);
}

std::optional<chess::Score> for_white(int centipawns) { return chess::Score(Color::white, cp(centipawns)); }

TEST(LichessAccuracy, BlendsAWeightedAndAHarmonicMean) {
  // White's moves score 100 and 32.40, with weights 0.5 (the least) and 12 (the most, of 12.56).
  const std::vector scores{for_white(0), for_white(0), for_white(0), for_white(-300)};
  const auto accuracy = lichess_game_accuracy(scores, Color::white);
  const double weighted = ((100 * 0.5) + (32.40 * 12)) / 12.5;
  const double harmonic = 2 / ((1 / 100.0) + (1 / 32.40));
  EXPECT_NEAR(accuracy.white.value(), (weighted + harmonic) / 2, 0.05);
  EXPECT_NEAR(accuracy.black.value(), 100, 0.001);
}

TEST(LichessAccuracy, LeavesOutTheMatingMove) {
  const std::vector<std::optional<chess::Score>> scores{for_white(0), chess::Score::checkmate_by(Color::black)};
  EXPECT_FALSE(lichess_game_accuracy(scores, Color::black).black);
}

}  // namespace
}  // namespace takeback::review
