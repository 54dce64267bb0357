#include <gmock/gmock.h>

#include "told.hpp"

namespace takeback::explain {
namespace {

using test::cp;
using testing::HasSubstr;
using testing::StartsWith;

/// On an inaccuracy or a mistake, from the lines of the best move and of the reply.
Told slip(std::string_view fen, std::string_view moves, std::string_view best_line, std::string_view reply_line) {
  Told result = told(fen, moves, {{cp(40), best_line}, {cp(-60), reply_line}});
  EXPECT_EQ(result.cause, "positional") << result.why_bad;
  return result;
}

TEST(Positional, SeesPawnsDoubledByARecapture) {
  const Told doubled = slip("r2qkbnr/ppp2ppp/2np4/4p3/4P1b1/3B1N2/PPPP1PPP/RNBQK2R b KQkq", "Bxf3 gxf3",
                            "Qxf3 Nf6 a3 Be7", "Nf6 a3 Be7 b3");
  EXPECT_THAT(doubled.why_bad, StartsWith("gxf3 leaves White with doubled pawns on the f-file."));
  EXPECT_THAT(doubled.why_best, StartsWith("Qxf3 avoids doubled pawns."));
}

TEST(Positional, SeesALostRightToCastle) {
  EXPECT_EQ(slip(test::normal_start, "e4 e5 Ke2", "a3 d6 c3 c6", "d6 a3 c6 c3").why_bad,
            "Ke2 costs White the right to castle. After Ke2 d6 a3 c6, White’s winning chances are 44% instead of 54%.");
}

TEST(Positional, SeesAWeakenedKing) {
  EXPECT_THAT(slip("3q2k1/pp3ppp/8/8/8/8/PP2QPPP/6K1 w", "g4", "a3 a6", "a6 a3").why_bad,
              StartsWith("g4 leaves White’s king with less pawn cover."));
}

TEST(Positional, SeesTheBishopPairFromBothSides) {
  constexpr std::string_view fen = "r1bqkb1r/p1p2ppp/1p1p1n2/2nPp3/2P1P3/P2B1N2/1P3PPP/RNBQ1RK1 w kq";
  EXPECT_THAT(slip(fen, "Re1", "Bc2 Be7 Nc3 O-O", "Nxd3 Qxd3 Be7 Nc3").why_bad,
              StartsWith("Re1 costs White the bishop pair."));
  const Told missed = slip(fen, "Re1 h6", "Nxd3 Qxd3 Be7 Nc3", "Bc2 Be7 Nc3 O-O");
  EXPECT_THAT(missed.why_bad, StartsWith("h6 misses a chance to take away White’s bishop pair."));
  EXPECT_THAT(missed.why_best, StartsWith("Nxd3 takes away White’s bishop pair."));
}

TEST(Positional, SeesAPassedPawn) {
  EXPECT_THAT(slip("r5k1/5ppp/2p5/8/2PP4/8/5PPP/1R4K1 w", "h3", "d5 cxd5 cxd5 h6 h3 Kf8", "h6 g3 Kf8 h4 g6").why_best,
              StartsWith("d5 creates a passed pawn on d5."));
}

TEST(Positional, SeesARookInvade) {
  EXPECT_THAT(slip("r5k1/pp3ppp/8/8/8/8/PP3PPP/3R2K1 b", "h6", "a6 h3 Rb8 g3", "Rd7 Rb8 g3 a6").why_bad,
              StartsWith("h6 lets White’s rook invade on d7."));
}

TEST(Positional, SeesDevelopmentAndTheCentre) {
  const Told slow = slip(test::normal_start, "a3", "Nf3 Nf6 b3 b6", "Nf6 b3 b6");
  EXPECT_THAT(slow.why_bad, StartsWith("a3 neglects development."));
  EXPECT_THAT(slow.why_best, StartsWith("Nf3 develops the knight."));
  EXPECT_THAT(slip(test::normal_start, "a3", "d4 Nf6 b3 b6", "Nf6 b3 b6").why_best,
              StartsWith("d4 takes more of the centre."));
}

TEST(Positional, SeesAPieceChasedBack) {
  EXPECT_THAT(slip(test::normal_start, "Nf3 d5 Ng5", "a3 e6 b3 a6", "h6 Nf3 e6").why_bad,
              StartsWith("Ng5 loses time: h6 attacks the knight, which moves again with Nf3."));
}

TEST(Positional, SeesAPawnRoundedUp) {
  EXPECT_EQ(
      slip("r5k1/pp3ppp/8/8/3P4/8/P4PPP/R5K1 w", "h3", "Kf1 Rd8 Ke2 h6 Kd3 g6 h3 a6 a3", "h6 g3 Rd8 a3 Rxd4 Kg2 a6 Kf3")
          .why_bad,
      "h3 costs material in the end. Black wins a pawn: h3 h6 g3 Rd8 a3 Rxd4.");
}

TEST(Positional, SeesASacrificeAllowed) {
  EXPECT_THAT(slip("r1bq1rk1/ppppbppp/2n1p3/3nP3/3P3P/3B1N2/PPP2PP1/RNBQK2R w KQ", "a3 a6", "h6 c3 d6",
                   "Bxh7+ Kxh7 Ng5+ Kg8 Qh5")
                  .why_bad,
              StartsWith("a6 allows the sacrifice Bxh7+."));
}

TEST(Positional, IgnoresADifferenceThatDoesNotLast) {
  const Told order = slip(test::normal_start, "a3", "Nf3 Nf6 a3 a6", "a6 Nf3 Nf6");
  EXPECT_THAT(order.why_bad, HasSubstr("no single reason stands out. After a3 a6 Nf3 Nf6"));
}

TEST(Positional, IgnoresADifferenceThatTheMoveDoesNotBringAbout) {
  EXPECT_THAT(slip("3q2k1/pp3ppp/8/8/8/8/PP2QPPP/6K1 w", "a3", "b3 a6 a3 b6", "a6 g4 b6").why_bad,
              HasSubstr("no single reason stands out"));
}

}  // namespace
}  // namespace takeback::explain
