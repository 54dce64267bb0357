#include "review/material.hpp"

#include <gtest/gtest.h>

#include "support/facts.hpp"

namespace takeback::review {
namespace {

/// By the last move, which must be the same with the colours reversed.
int sacrificed(std::string_view fen, std::string_view moves) {
  const auto [game, reversed] = test::in_both_colours(fen, moves, {});
  const int pawns = sacrificed_material(game.history, game.last());
  EXPECT_EQ(sacrificed_material(reversed.history, game.last()), pawns) << fen;
  return pawns;
}

TEST(Sacrifice, IsCountedNet) {
  EXPECT_EQ(sacrificed("6k1/5ppp/8/8/8/3B4/5PPP/6K1 w", "Bxh7+"), 2);
  EXPECT_EQ(sacrificed("6k1/1p3ppp/2n5/8/8/8/5PPP/2R3K1 w", "Rxc6"), 2);
  EXPECT_EQ(sacrificed("6k1/1p3ppp/8/8/8/8/5PPP/2R3K1 w", "Rc6"), 5);
}

TEST(Sacrifice, MayBeAManLeftInAttack) { EXPECT_EQ(sacrificed("6k1/5ppp/8/1p6/2N5/8/5PPP/6K1 w", "h3"), 3); }

TEST(Sacrifice, IsNoTrade) {
  EXPECT_EQ(sacrificed("6k1/1p3ppp/2n5/1B6/8/8/5PPP/6K1 w", "Bxc6"), 0);
  EXPECT_EQ(sacrificed("qq4k1/5ppp/8/8/8/8/5PPP/QQ4K1 w", "Qxa8"), 0);
}

TEST(Sacrifice, IsNoPromotion) {
  EXPECT_LT(sacrificed("1r4k1/2R2ppp/P7/8/8/8/5PPP/6K1 w", "a7 h6 a8=Q"), 2);
  EXPECT_LT(sacrificed("1r4k1/2R2ppp/P7/8/8/8/5PPP/6K1 w", "a7 h6 a8=N"), 2);
}

TEST(Sacrifice, IsNoPieceThatCannotSafelyBeTaken) {
  EXPECT_EQ(sacrificed("3q2k1/5ppp/8/8/4P3/2N5/5PPP/6K1 w", "Nd5"), 0);
  // The pawn that attacks the knight is pinned.
  EXPECT_EQ(sacrificed("4k3/8/4p3/8/8/2N5/8/4R1K1 w", "Nd5"), 0);
}

TEST(Sacrifice, IsNoPieceThatWasLostAnyway) {
  EXPECT_EQ(sacrificed("r3k3/2N2ppp/8/8/8/8/5PPP/4K3 b", "Kd7"), 0);
  EXPECT_EQ(sacrificed("r4rk1/pB3ppp/2n5/8/8/P4P2/5BPP/R6K b", "Ne5"), 0);
  EXPECT_EQ(sacrificed("6k1/5ppp/8/3p4/2N1N3/8/5PPP/6K1 w", "Ned6"), 0);
}

TEST(Sacrifice, IsNoCounterAttackOnAsMuch) { EXPECT_EQ(sacrificed("6k1/5ppp/8/1p4n1/2B5/8/5PPP/6K1 w", "h4"), 0); }

TEST(Sacrifice, IsNoPieceLeftHangingBehindAThreatOfMate) {
  EXPECT_EQ(sacrificed("r5k1/pp1nQbpp/3p2q1/7n/3P4/2P2N1P/PP3PP1/R3R1K1 b", "Nf4"), 0);
}

TEST(Sacrifice, IsNoPieceLeftHangingByADoubleAttack) {
  EXPECT_EQ(sacrificed("r2q1rk1/ppp1n1pp/1bnp4/8/3NBP2/2N1B1Pb/PPP4P/R2Q1RK1 w", "Qh5"), 0);
}

TEST(Sacrifice, IsNoPieceThatAPromotionPaysForAtOnce) {
  EXPECT_EQ(sacrificed("R3n3/P4k2/6p1/8/2P5/1P1p1r1p/3P4/4K3 w", "Rxe8"), 0);
}

TEST(Sacrifice, CountsAPawnThatFallsEnPassant) { EXPECT_EQ(sacrificed("7k/3p4/8/4P3/8/8/8/4K3 b", "d5"), 1); }

TEST(Sacrifice, IsFoundAmongManyQueens) { EXPECT_EQ(sacrificed("qqqq2k1/5ppp/8/8/8/8/5PPP/QQQQ2K1 w", "Qxh7+"), 8); }

}  // namespace
}  // namespace takeback::review
