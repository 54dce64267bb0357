#include "endgames/game_endings.hpp"

#include <gmock/gmock.h>

#include "support/chess.hpp"
#include "support/facts.hpp"

namespace takeback::endgames {
namespace {

using chess::Color;
using testing::ElementsAre;
using testing::IsEmpty;

/// Six plies of a rook ending and four of a pawn ending, with the first mover's score in each position.
class Endings : public testing::TestWithParam<Color> {
protected:
  static GameEndings of(const std::array<int, 11>& scores, double points) {
    const Color player = GetParam();
    const auto games = test::in_both_colours("3rk3/p6p/8/8/8/8/P6P/3RK3 w", "a3 a6 h3 h6 Rxd8+ Kxd8 a4 a5 h4 h5", {});
    const chess::History& history = games[player == Color::white ? 0 : 1].history;
    facts::GameFacts facts;
    for (const int score : scores) {
      facts.positions.push_back({.lines = {{{player, test::cp(score)}, {}}}, .depth = 1});
    }
    const game::Result decisive =
        (points == 1) == (player == Color::white) ? game::Result::white_wins : game::Result::black_wins;
    GameEndings endings = endings_of(history, facts, points == 0.5 ? game::Result::draw : decisive);
    std::erase_if(endings.trials, [&](const Trial& trial) { return trial.player != player; });
    std::erase_if(endings.spoilers, [&](const Spoiler& spoiler) { return spoiler.player != player; });
    return endings;
  }
};

TEST_P(Endings, EachThatWasNotHeldHasTheMoveThatChangedItsResult) {
  const GameEndings endings = of({400, 400, 400, 0, 0, 0, 0, 0, 0, -500, -500}, 0);
  EXPECT_THAT(endings.trials, ElementsAre(Trial{GetParam(), Family::rook, 0, Standing::winning, false},
                                          Trial{GetParam(), Family::pawn, 6, Standing::level, false}));
  EXPECT_THAT(endings.spoilers, ElementsAre(Spoiler{GetParam(), Family::rook, 2, Goal::win},
                                            Spoiler{GetParam(), Family::pawn, 8, Goal::draw}));
}

TEST_P(Endings, AWinThatCameBackWasSpoiledByTheLaterMove) {
  EXPECT_THAT(of({400, 0, 400, 400, 400, 0, 0, 0, 0, 0, 0}, 0.5).spoilers,
              ElementsAre(Spoiler{GetParam(), Family::rook, 4, Goal::win}));
}

TEST_P(Endings, OneMoveThatSpoilsTwoIsOnePosition) {
  EXPECT_THAT(of({400, 400, 400, 400, 400, 400, 400, 0, 0, 0, 0}, 0.5).spoilers,
              ElementsAre(Spoiler{GetParam(), Family::pawn, 6, Goal::win}));
}

TEST_P(Endings, AWinThatFadedBeginsWhereItWasLastSure) {
  EXPECT_THAT(of({300, 300, 300, 130, 130, 60, 0, 0, 0, 0, 0}, 0.5).spoilers,
              ElementsAre(Spoiler{GetParam(), Family::rook, 2, Goal::win}));
}

TEST_P(Endings, ThatWereHeldOrLostOnTimeOrEnteredWorseGiveNoPosition) {
  EXPECT_THAT(of({400, 0, 0, 0, 0, 0, 400, 400, 400, 400, 400}, 1).spoilers, IsEmpty());

  const GameEndings flagged = of({400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400}, 0);
  EXPECT_THAT(flagged.spoilers, IsEmpty());
  EXPECT_THAT(flagged.trials, testing::AllOf(testing::SizeIs(2), Each(testing::Field(&Trial::held, false))));

  EXPECT_EQ(of({-300, -300, 0, -300, -300, -300, -300, -300, -300, -300, -300}, 0), GameEndings());
}

INSTANTIATE_TEST_SUITE_P(BothSides, Endings, testing::ValuesIn(chess::colors),
                         [](const auto& tested) { return std::string(base::name_of(tested.param)); });

}  // namespace
}  // namespace takeback::endgames
