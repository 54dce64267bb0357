#include "endgames/family.hpp"

#include <gmock/gmock.h>

#include "support/chess.hpp"
#include "support/facts.hpp"

namespace takeback::endgames {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Family, FollowsFromThePiecesLeftWhicheverSideHasThem) {
  const std::vector<std::pair<std::string_view, Family>> cases{
      {"7k/p7/8/8/8/8/P7/7K w", Family::pawn},
      {"7k/p7/8/8/8/8/8/N6K w", Family::knight},
      {"n6k/p7/8/8/8/8/8/NN5K w", Family::knight},
      {"7k/p7/8/8/8/8/8/1B5K w", Family::bishop},
      {"2b4k/p7/8/8/8/8/8/1B5K w", Family::bishop},
      {"7k/p7/8/8/8/8/8/1BB4K w", Family::bishop},
      {"1b5k/p7/8/8/8/8/8/1BB4K w", Family::bishop},
      {"1b5k/p7/8/8/8/8/8/1B5K w", Family::opposite_bishops},
      {"n6k/p7/8/8/8/8/8/1B5K w", Family::bishop_against_knight},
      {"7k/p7/8/8/8/8/8/NB5K w", Family::minor_pieces},
      {"n6k/p7/8/8/8/8/8/1BB4K w", Family::minor_pieces},
      {"7k/p7/8/8/8/8/8/R6K w", Family::rook},
      {"rr5k/p7/8/8/8/8/8/RR5K w", Family::rook},
      {"n6k/p7/8/8/8/8/8/R6K w", Family::rook_against_minor},
      {"nb5k/p7/8/8/8/8/8/R6K w", Family::rook_against_minor},
      {"nb5k/p7/8/8/8/8/8/RB5K w", Family::rook_against_minor},
      {"n6k/p7/8/8/8/8/8/RB5K w", Family::rook_and_minor},
      {"r6k/p7/8/8/8/8/8/RB5K w", Family::rook_and_minor},
      {"rrn4k/p7/8/8/8/8/8/RBR4K w", Family::rook_and_minor},
      {"7k/p7/8/8/8/8/8/1Q5K w", Family::queen},
      {"1q5k/p7/8/8/8/8/8/1Q5K w", Family::queen},
      {"r6k/p7/8/8/8/8/8/1Q5K w", Family::queen_and_pieces},
  };
  for (const auto& [fen, family] : cases) {
    for (const auto& game : test::in_both_colours(fen, "Kg2", {})) {
      EXPECT_EQ(family_of(game.history.start().board()), family) << game.history.start();
    }
  }
}

TEST(Family, IsReachedOnlyIfItLastsFourPlies) {
  const chess::Position rooks = test::position("3rk3/p7/8/8/8/8/P7/3RK3 w");
  EXPECT_THAT(families_reached(test::history("a3 a6 a4", rooks)), IsEmpty());
  EXPECT_THAT(families_reached(test::history("a3 a6 Rxd8+ Kxd8 a4 a5 Kd2", rooks)),
              ElementsAre(Stretch{Family::rook, 0, 4}));
  EXPECT_THAT(families_reached(test::history("Rxd8+ Kxd8 a4 a5 Kd2 Kd7", rooks)),
              ElementsAre(Stretch{Family::pawn, 2, 6}));
}

TEST(Family, ThatComesBackIsListedOnce) {
  const auto history = test::history("a5 Ke7 a6 Kd6 a7 Kc7 a8=Q h6 Qa1 h5 Qa7+ Kc6 Qb7+ Kxb7 Kf2 h4 Kg2 h3+",
                                     test::position("4k3/7p/8/8/P7/8/8/4K3 w"));
  EXPECT_THAT(families_reached(history), ElementsAre(Stretch{Family::pawn, 0, 7}, Stretch{Family::queen, 7, 14}));
}

TEST(Family, BeginsWithTheEndgameAtSixPieces) {
  const auto history = test::history("Rxd8+ Kxd8 a3 a6 a4", test::position("rn1rk3/p7/8/8/8/8/P7/RNBRK3 w"));
  EXPECT_EQ(endgame_start(history), 1);
  EXPECT_THAT(families_reached(history), ElementsAre(Stretch{Family::rook_and_minor, 1, 5}));
  EXPECT_EQ(endgame_start(history.first(1)), std::nullopt);
}

}  // namespace
}  // namespace takeback::endgames
