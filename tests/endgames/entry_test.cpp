#include "endgames/entry.hpp"

#include <gtest/gtest.h>

#include "support/chess.hpp"
#include "support/facts.hpp"

namespace takeback::endgames {
namespace {

using chess::Color;
using test::cp;

TEST(Entry, IsWinningOrWorseFromOneAndAHalfPawns) {
  EXPECT_EQ(standing_of(cp(150)), Standing::winning);
  EXPECT_EQ(standing_of(cp(149)), Standing::level);
  EXPECT_EQ(standing_of(cp(-149)), Standing::level);
  EXPECT_EQ(standing_of(cp(-150)), Standing::worse);
  EXPECT_EQ(standing_of(test::mate(9)), Standing::winning);
  EXPECT_EQ(standing_of(test::mated(9)), Standing::worse);
}

TEST(Entry, IsReadAtThePlayersOwnFirstTurn) {
  for (const auto& game : test::in_both_colours("4k3/p7/8/8/8/8/P7/4K3 w", "a3 a6 a4",
                                                {{cp(20), "a3"}, {cp(200), "a6"}, {cp(300), "a4"}, {cp(0), "a5"}})) {
    const Color first = game.last_mover();
    EXPECT_EQ(entry_of(game.history, game.facts, 0, first), (Entry{0, cp(20)}));
    EXPECT_EQ(entry_of(game.history, game.facts, 0, opposite(first)), (Entry{1, cp(-200)}));
    EXPECT_EQ(entry_of(game.history, game.facts, 1, first), (Entry{2, cp(300)}));
    EXPECT_EQ(entry_of(game.history, game.facts, 2, opposite(first)), std::nullopt);
  }
}

TEST(Entry, IsHeldByTheResultThatItPromised) {
  struct Case {
    Standing standing;
    double after_draw;
    double after_loss;
  };
  for (const auto& [standing, after_draw, after_loss] :
       {Case{Standing::winning, 0.5, 1}, Case{Standing::level, 0, 0.5}, Case{Standing::worse, 0, 0}}) {
    for (const Color player : chess::colors) {
      const game::Result win = player == Color::white ? game::Result::white_wins : game::Result::black_wins;
      const game::Result loss = player == Color::white ? game::Result::black_wins : game::Result::white_wins;
      EXPECT_EQ(is_held(standing, win, player), true);
      EXPECT_EQ(is_held(standing, game::Result::draw, player), after_draw == 0);
      EXPECT_EQ(is_held(standing, loss, player), after_loss == 0);
      EXPECT_EQ(is_held(standing, game::Result::unknown, player), std::nullopt);
      EXPECT_EQ(points_dropped(standing, game::Result::draw, player), after_draw);
      EXPECT_EQ(points_dropped(standing, loss, player), after_loss);
    }
  }
}

}  // namespace
}  // namespace takeback::endgames
