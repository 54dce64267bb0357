#include "chess/fen.hpp"

#include <gtest/gtest.h>

#include "support/chess.hpp"

namespace takeback::chess {
namespace {

std::string rewritten(std::string_view fen, Variant variant = Variant::standard) {
  return to_fen(test::position(fen, variant));
}

TEST(Fen, FollowsTheExamplesOfThePgnStandard) {
  EXPECT_EQ(to_fen(Position()), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
  EXPECT_EQ(to_fen(test::history("e4 c5 Nf3").current()),
            "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
}

TEST(Fen, NamesTheEnPassantSquareOnlyIfTheCaptureIsLegal) {
  EXPECT_EQ(test::history("e4 a6 e5 d5").current().en_passant(), test::square("d6"));
  EXPECT_EQ(test::history("a3 e5 a4 e4 d4").current().en_passant(), test::square("d3"));
  EXPECT_EQ(test::history("e4").current().en_passant(), std::nullopt);
  EXPECT_EQ(rewritten("8/8/8/K2pP2r/8/8/8/7k w - d6 0 2"), "8/8/8/K2pP2r/8/8/8/7k w - - 0 2");
}

TEST(Fen, FillsInMissingFields) { EXPECT_EQ(rewritten("4k3/8/8/8/8/8/8/4K2R b"), "4k3/8/8/8/8/8/8/4K2R b - - 0 1"); }

TEST(Fen, DropsCastlingRightsThatCannotBeUsed) {
  EXPECT_EQ(rewritten("r3k3/8/8/8/8/8/8/4K2R w KQkq - 0 1"), "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
  EXPECT_EQ(rewritten("r4k1r/8/8/8/8/8/4K3/R6R w KQkq - 0 1"), "r4k1r/8/8/8/8/8/4K3/R6R w - - 0 1");
}

TEST(Fen, NamesAChess960RookByItsFile) {
  EXPECT_EQ(rewritten("1r2k2r/8/8/8/8/8/8/1R2K2R w KQkq - 0 1", Variant::chess960),
            "1r2k2r/8/8/8/8/8/8/1R2K2R w HBhb - 0 1");
  EXPECT_EQ(rewritten("4k1rr/8/8/8/8/8/8/4K1RR w Gg - 0 1", Variant::chess960), "4k1rr/8/8/8/8/8/8/4K1RR w Gg - 0 1");
}

TEST(Fen, NamesWhatIsWrong) {
  const std::vector<std::pair<std::string_view, SetupError>> cases{
      {"", SetupError::malformed_fen},
      {"4k3/8/8/8/8/8/4K3 w - - 0 1", SetupError::malformed_fen},
      {"4k4/8/8/8/8/8/8/4K3 w - - 0 1", SetupError::malformed_fen},
      {"4k3/8/8/8/8/8/8/4K3 x - - 0 1", SetupError::malformed_fen},
      {"8/8/8/8/8/8/8/4K3 w - - 0 1", SetupError::wrong_king_count},
      {"4k3/8/8/8/8/8/8/K3K3 w - - 0 1", SetupError::wrong_king_count},
      {"4k3/8/8/8/8/8/8/p3K3 w - - 0 1", SetupError::pawn_on_back_rank},
      {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1", SetupError::too_much_material},
      {"4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", SetupError::opponent_in_check},
      {"4k3/4r3/8/8/8/8/8/4K3 b - - 0 1", SetupError::opponent_in_check},
      {"4k3/8/3N1N2/8/8/8/4R3/4K3 b - - 0 1", SetupError::impossible_check},
  };
  for (const auto& [fen, error] : cases) {
    const auto position = parse_fen(fen);
    ASSERT_FALSE(position) << fen;
    EXPECT_EQ(position.error(), error) << fen;
  }
}

}  // namespace
}  // namespace takeback::chess
