#include "chess/history.hpp"

#include <gtest/gtest.h>

#include "support/chess.hpp"

namespace takeback::chess {
namespace {

std::optional<Ending> ending_of(std::string_view fen, std::string_view sans = "") {
  return test::history(sans, test::position(fen)).ending();
}

TEST(Endings, CheckmateAndStalemate) {
  EXPECT_EQ(test::history("f3 e5 g4 Qh4#").ending(), Ending::checkmate);
  EXPECT_EQ(ending_of("7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf7"), Ending::stalemate);
  EXPECT_EQ(test::history("e4 e5").ending(), std::nullopt);
}

TEST(Endings, TheThirdTimeIsARepetition) {
  const History game = test::history("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4");
  EXPECT_EQ(game.occurrences(4), 2);
  EXPECT_EQ(game.ending(7), std::nullopt);
  EXPECT_EQ(game.ending(8), Ending::threefold_repetition);
  EXPECT_EQ(game.ending(9), std::nullopt);
}

TEST(Endings, APositionWithOtherCastlingRightsIsNoRepetition) {
  EXPECT_EQ(test::history("e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8").ending(), std::nullopt);
}

TEST(Endings, FiftyMovesUnlessTheLastMatesOrMovesAPawn) {
  constexpr std::string_view fen = "r3k3/p7/8/8/8/8/5PPP/6K1 b - - 99 80";
  EXPECT_EQ(ending_of(fen, "Rb8"), Ending::fifty_moves);
  EXPECT_EQ(ending_of(fen, "a5"), std::nullopt);
  EXPECT_EQ(ending_of("r3k3/8/8/8/8/8/5PPP/6K1 b - - 99 80", "Ra1#"), Ending::checkmate);
}

TEST(Endings, MaterialIsInsufficientOnlyIfNoMateCanBeBuilt) {
  for (const std::string_view board : {"4k3/8/8/8/8/8/8/4K3", "4k1n1/8/8/8/8/8/8/4K3", "4kb2/8/8/8/8/8/8/2B1K3"}) {
    EXPECT_EQ(ending_of(std::string(board) + " w"), Ending::insufficient_material) << board;
  }
  for (const std::string_view board :
       {"2b1k3/8/8/8/8/8/8/2B1K3", "4k3/8/8/8/8/8/8/1N2K1N1", "4k1n1/8/8/8/8/8/8/2B1K3", "4k3/p7/8/8/8/8/8/4K3"}) {
    EXPECT_EQ(ending_of(std::string(board) + " w"), std::nullopt) << board;
  }
}

}  // namespace
}  // namespace takeback::chess
