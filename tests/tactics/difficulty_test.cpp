#include "tactics/difficulty.hpp"

#include "either_side.hpp"

namespace takeback::tactics {
namespace {

using Difficulty = EitherSide;
INSTANTIATE_TEST_SUITE_P(, Difficulty, both_sides(), side_name);

TEST_P(Difficulty, OfABackRankMateInOneIsEasy) {
  const int difficulty = difficulty_of(line("6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8#"));
  EXPECT_GE(difficulty, 0);
  EXPECT_EQ(level_of(difficulty), Level::easy);
}

TEST_P(Difficulty, OfASacrificeWithAQuietFollowUpIsHard) {
  const int difficulty = difficulty_of(line("r1bq1rk1/pppn1ppp/4p3/3pP3/1b1P3P/2NB1N2/PPP2PP1/R1BQK2R w",
                                            "Bxh7+ Kxh7 Ng5+ Kg8 Qh5 Re8 a3 Ba5 Qxf7+ Kh8 Nxe6"));
  EXPECT_LE(difficulty, 100);
  EXPECT_EQ(level_of(difficulty), Level::hard);
}

TEST_P(Difficulty, RisesIfAForkMustBePrepared) {
  EXPECT_LT(difficulty_of(line("7k/4q3/8/4N3/8/8/8/1K6 w", "Ng6+ Kg7 Nxe7")),
            difficulty_of(line("6k1/4q3/8/4N3/8/8/8/1K5R w", "Rh8+ Kxh8 Ng6+ Kg7 Nxe7")));
}

TEST_P(Difficulty, IsHigherForAQuietMoveThanForACheck) {
  EXPECT_LT(difficulty_of(line("r3k3/8/8/3N4/8/8/8/4K3 w", "Nc7+ Kd7 Nxa8")),
            difficulty_of(line("r3r2k/8/8/3N4/8/8/8/5K2 w", "Nc7 Kg7 Nxa8")));
}

}  // namespace
}  // namespace takeback::tactics
