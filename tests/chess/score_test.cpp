#include "chess/score.hpp"

#include <algorithm>
#include <array>

#include <gtest/gtest.h>

#include "support/chess.hpp"

namespace takeback::chess {
namespace {

constexpr std::array worst_to_best{
    RelativeScore::mated_in(0),
    RelativeScore::mated_in(9),
    RelativeScore::from_centipawns(-99'999),
    RelativeScore::from_centipawns(0),
    RelativeScore::from_centipawns(99'999),
    RelativeScore::mating_in(9),
    RelativeScore::mating_in(0),
};

TEST(Score, MatesLieBeyondAllCentipawns) {
  EXPECT_EQ(std::ranges::adjacent_find(worst_to_best, std::greater_equal()), worst_to_best.end());
}

TEST(Score, IsTheOppositeForTheOtherSide) {
  const Score score(Color::black, RelativeScore::mating_in(3));
  EXPECT_EQ(score.for_side(Color::black).moves_to_mate(), 3);
  EXPECT_EQ(score.for_side(Color::white).moves_to_be_mated(), 3);
  EXPECT_EQ(score.for_side(Color::white).centipawns(), std::nullopt);
}

TEST(Score, CheckmateKnowsItsWinner) {
  EXPECT_TRUE(Score::checkmate_by(Color::black).for_side(Color::black).is_mating());
  EXPECT_TRUE(Score::checkmate_by(Color::black).for_side(Color::white).is_mated());
}

TEST(Score, SurvivesBeingStored) {
  for (const RelativeScore relative : worst_to_best) {
    const Score score(Color::black, relative);
    EXPECT_EQ(Score::unpack(score.packed()), score);
  }
}

}  // namespace
}  // namespace takeback::chess
