#include "chess/perft.hpp"

#include <gtest/gtest.h>

#include "support/chess.hpp"

namespace takeback::chess {
namespace {

// The counts are the ones published on the Chess Programming Wiki.
TEST(Perft, MatchesThePublishedCounts) {
  EXPECT_EQ(perft(Position(), 5), 4'865'609U);
  EXPECT_EQ(perft(test::position("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"), 4), 4'085'603U);
  EXPECT_EQ(perft(test::position("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"), 6), 11'030'083U);
  EXPECT_EQ(perft(test::position("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"), 4), 422'333U);
  EXPECT_EQ(perft(test::position("r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1"), 4), 422'333U);
  EXPECT_EQ(perft(test::position("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"), 4), 2'103'487U);
}

TEST(Perft, MatchesThePublishedChess960Counts) {
  const auto count = [](std::string_view fen) { return perft(test::position(fen, Variant::chess960), 4); };
  EXPECT_EQ(count("bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9"), 326'672U);
  EXPECT_EQ(count("2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9"), 667'366U);
  EXPECT_EQ(count("b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9"), 273'318U);
}

}  // namespace
}  // namespace takeback::chess
