#include "explain/feature.hpp"

#include <gtest/gtest.h>

#include "support/facts.hpp"

namespace takeback::explain {
namespace {

using enum Feature;

/// White's measure. Black's must be the same with the colours reversed.
int measured(Feature feature, std::string_view fen) {
  const auto [game, reversed] = test::in_both_colours(fen, "", {});
  const int value = measure(feature, game.history.start(), chess::Color::white);
  EXPECT_EQ(measure(feature, reversed.history.start(), chess::Color::black), value) << fen;
  return value;
}

TEST(Features, AKingIsStrandedInTheCentreOrBesideItsRook) {
  EXPECT_EQ(measured(stranded_king, "4k3/8/8/8/8/8/8/4K2R w K"), 0);
  EXPECT_EQ(measured(stranded_king, "4k3/8/8/8/8/8/8/4K2R w -"), 1);
  EXPECT_EQ(measured(stranded_king, "4k3/8/8/8/8/8/8/6KR w -"), 1);
  EXPECT_EQ(measured(stranded_king, "4k3/8/8/8/8/8/8/5RK1 w -"), 0);
}

TEST(Features, ShelterIsOnePawnAFile) {
  EXPECT_EQ(measured(king_shelter, "4k3/8/8/8/8/7P/5PP1/6K1 w"), 3);
  EXPECT_EQ(measured(king_shelter, "4k3/8/8/8/7P/5P2/5P2/6K1 w"), 1);
}

TEST(Features, AttackersOfTheKingArePieces) { EXPECT_EQ(measured(king_attackers, "4k3/1b6/8/8/6n1/6p1/8/6K1 w"), 2); }

TEST(Features, PawnsAreDoubledOrIsolated) {
  EXPECT_EQ(measured(doubled_pawns, "4k3/8/8/8/8/2P5/P1PP1PP1/6K1 w"), 2);
  EXPECT_EQ(measured(isolated_pawns, "4k3/8/8/8/8/2P5/P1PP1PP1/6K1 w"), 1);
}

TEST(Features, RooksWantOpenFilesAndTheSeventhRank) {
  EXPECT_EQ(measured(open_files, "4k3/p7/8/8/8/3R4/8/R2R2K1 w"), 1);
  EXPECT_EQ(measured(seventh_rank, "4k3/pR6/8/8/8/8/R7/6K1 w"), 1);
}

TEST(Features, AnOutpostIsGuardedAndOutOfReachOfPawns) {
  EXPECT_EQ(measured(outposts, "4k3/8/3p4/2pN4/4P3/8/8/6K1 w"), 1);
  EXPECT_EQ(measured(outposts, "4k3/2p5/3p4/3N4/4P3/8/8/6K1 w"), 0);
  EXPECT_EQ(measured(outposts, "4k3/8/3p4/2pN4/8/8/8/6K1 w"), 0);
}

TEST(Features, APassedPawnHasNoEnemyPawnAheadOrBesideItsWay) {
  EXPECT_EQ(measured(passed_pawn, "4k3/2p5/8/3P4/8/8/8/6K1 w"), 0);
  EXPECT_EQ(measured(passed_pawn, "4k3/8/8/2pP4/8/8/7P/6K1 w"), 5);
}

TEST(Features, ActivityLeavesOutOwnMenAndSquaresThatPawnsAttack) {
  EXPECT_EQ(measured(piece_activity, test::normal_start), 4);
  EXPECT_EQ(measured(piece_activity, "4k3/8/8/8/1p6/8/8/1N4K1 w"), 1);
}

TEST(Features, AreCountedOnTheBoard) {
  EXPECT_EQ(measured(king_activity, test::normal_start), 0);
  EXPECT_EQ(measured(king_activity, "4k3/8/8/8/4K3/8/8/8 w"), 3 + 3);
  EXPECT_EQ(measured(undeveloped, test::normal_start), 4);
  EXPECT_EQ(measured(centre_pawns, "4k3/8/8/4P3/2PP4/8/8/6K1 w"), 2);
  EXPECT_EQ(measured(bishop_pair, test::normal_start), 1);
  EXPECT_EQ(measured(bishop_pair, "4k3/8/8/8/8/8/8/B1B3K1 w"), 0);
}

TEST(Features, TheOppositionBelongsToTheSideThatNeedNotMove) {
  EXPECT_EQ(measured(opposition, "8/4k3/8/4K3/8/4P3/8/8 b"), 1);
  EXPECT_EQ(measured(opposition, "8/4k3/8/4K3/8/4P3/8/8 w"), 0);
}

}  // namespace
}  // namespace takeback::explain
