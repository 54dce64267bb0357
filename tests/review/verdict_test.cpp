#include "review/verdict.hpp"

#include <gtest/gtest.h>

#include "support/chess.hpp"
#include "support/facts.hpp"

namespace takeback::review {
namespace {

using test::cp;
using test::mate;
using test::mated;

constexpr std::string_view fried_liver = "r1bq1b1r/ppp2kpp/2n5/3np3/2B5/5Q2/PPPP1PPP/RNB1K2R b KQ - 1 7";
constexpr std::string_view greek_gift = "r1bq1rk1/ppppbppp/2n1p3/3nP3/3P3P/3B1N2/PPP2PP1/RNBQK2R w KQ - 1 7";
constexpr std::string_view back_rank = "6k1/5ppp/8/8/8/8/8/RR4K1 w";

std::optional<Verdict> last_verdict(const test::AnalysedGame& game, Scheme scheme = Scheme::standard) {
  return judge(game.history, game.facts, game.last(), scheme, Book::consult);
}

std::string label_of(const test::AnalysedGame& game, Scheme scheme = Scheme::standard) {
  const auto verdict = last_verdict(game, scheme);
  return std::string(verdict ? base::name_of(verdict->label) : "none");
}

/// The label of the last move, which must be the same with the colours reversed.
std::string label_of(std::string_view fen, std::string_view moves, std::initializer_list<test::Known> known) {
  const auto [game, reversed] = test::in_both_colours(fen, moves, known);
  EXPECT_EQ(label_of(game), label_of(reversed)) << fen << ": " << moves;
  return label_of(game);
}

TEST(Verdict, AKnownOpeningMoveIsBookAndIsNotGraded) {
  const auto kings_gambit = test::analysed(test::normal_start, "e4 e5 f4", {{cp(30), "Nf3"}, {cp(-60), "exf4"}});
  EXPECT_EQ(label_of(kings_gambit), "book");
  EXPECT_FALSE(last_verdict(kings_gambit)->accuracy);
  EXPECT_EQ(label_of(kings_gambit, Scheme::wpl), "inaccuracy");
  EXPECT_EQ(judge(kings_gambit.history, kings_gambit.facts, 2, Scheme::standard, Book::ignore)->label,
            Label::inaccuracy);
}

TEST(Verdict, ABlunderInTheBookIsStillOne) {
  EXPECT_EQ(label_of(test::analysed(test::normal_start, "f3 e5 g4", {{cp(-70), "Nc3"}, {mated(1), "Qh4#"}})),
            "blunder");
}

TEST(Verdict, TheOnlyLegalMoveIsForcedAndIsNotGraded) {
  for (const auto& game :
       test::in_both_colours("7k/7p/8/8/8/8/6q1/7K w", "Kxg2", {{cp(0), "Kxg2"}, {cp(-300), "h5"}})) {
    EXPECT_EQ(label_of(game), "forced");
    EXPECT_FALSE(last_verdict(game)->accuracy);
  }
}

TEST(Verdict, AnyCheckmateIsBestInEveryScheme) {
  for (const auto& game : test::in_both_colours(back_rank, "Rb8#", {{mate(1), "Ra8#"}, {}})) {
    EXPECT_EQ(label_of(game), "best");
    for (const Scheme scheme : base::all_values<Scheme>()) {
      EXPECT_EQ(last_verdict(game, scheme)->loss(), 0);
      EXPECT_EQ(last_verdict(game, scheme)->win_after(), 100);
    }
  }
}

TEST(Verdict, LossesAreTheMoversWhoeverStarts) {
  const auto after_a3 = [](int centipawns) {
    return label_of(greek_gift, "a3", {{cp(300), "Bxh7+"}, {cp(centipawns), "h6"}});
  };
  EXPECT_EQ(after_a3(298), "best");
  EXPECT_EQ(after_a3(280), "excellent");
  EXPECT_EQ(after_a3(250), "good");
  EXPECT_EQ(after_a3(200), "inaccuracy");
  EXPECT_EQ(after_a3(100), "mistake");
  EXPECT_EQ(after_a3(-50), "missed_win");
  EXPECT_EQ(after_a3(-300), "blunder");
}

TEST(Verdict, AGameAtOddsDoesNotStartWithABlunder) {
  EXPECT_EQ(label_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq", "e4", {{cp(-700), "d4"}, {cp(-705), "e5"}}),
            "best");
}

TEST(Verdict, TheEnginesOwnChoiceLosesNothingThoughTheNextSearchDisagrees) {
  for (const auto& game : test::in_both_colours(greek_gift, "O-O", {{cp(100), "O-O"}, {cp(-200), "h6"}})) {
    for (const Scheme scheme : base::all_values<Scheme>()) {
      EXPECT_EQ(last_verdict(game, scheme)->loss(), 0);
    }
    EXPECT_EQ(label_of(game), "best");
  }
}

TEST(Verdict, TheMoveThatLeavesAQueenHangingTakesTheBlame) {
  constexpr std::string_view fen = "3qk3/5ppp/2n5/8/3Q4/8/5PPP/2B1K3 w";
  EXPECT_EQ(label_of(fen, "h3", {{cp(0), "Qxd8+"}, {cp(-900), "Qxd4"}}), "blunder");
  EXPECT_EQ(label_of(fen, "h3 Qxd4", {{cp(900), "Qxd4"}, {cp(900), "Be3"}}), "best");
}

TEST(Verdict, ASlowerMateIsExcellent) {
  EXPECT_EQ(label_of("7k/8/6K1/8/8/8/8/R7 w", "Kf7", {{mate(1), "Ra8#"}, {mate(1), "Kh7 Rh1#"}}), "excellent");
}

TEST(Verdict, AMateIsLostOnlyOnceADeeperSearchHasFailedToFindIt) {
  for (auto& game : test::in_both_colours(back_rank, "Kf2", {{mate(1), "Ra8#"}, {cp(1200), "h6"}})) {
    EXPECT_EQ(label_of(game), "blunder");
    EXPECT_TRUE(last_verdict(game)->missed_mate);
    game.facts.positions[0].confirmed = false;
    EXPECT_EQ(label_of(game), "excellent");
    EXPECT_FALSE(last_verdict(game)->missed_mate);
  }
}

TEST(Verdict, DefendingAgainstAForcedMateIsNoNewBlunder) {
  EXPECT_EQ(label_of("6k1/8/8/8/8/8/8/RR4K1 b", "Kh8", {{mated(7), "Kf7"}, {mated(2), "Ra7"}}), "inaccuracy");
  EXPECT_EQ(label_of("6k1/8/8/8/8/8/8/RR4K1 b", "Kg7", {{mated(7), "Kf7"}, {mated(6), "Ra6"}}), "good");
}

TEST(Verdict, StalemateIsADrawByTheRules) {
  EXPECT_EQ(label_of("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", {{mate(1), "Qf8#"}, {}}), "blunder");
}

TEST(Verdict, AnUnderPromotionIsAnotherMoveThanTheQueening) {
  constexpr std::string_view fen = "8/5P1k/5K2/8/8/8/8/8 w";
  EXPECT_EQ(label_of(fen, "f8=R", {{mate(2), "f8=R Kh6 Rh8#"}, {mate(1), "Kh6 Rh8#"}}), "best");
  EXPECT_EQ(label_of(fen, "f8=Q", {{mate(2), "f8=R Kh6 Rh8#"}, {}}), "blunder");
  EXPECT_EQ(label_of(fen, "f8=N+", {{mate(2), "f8=R Kh6 Rh8#"}, {}}), "blunder");
}

TEST(Verdict, TheMoveThatCompletesFiftyThrowsTheWinAway) {
  EXPECT_EQ(label_of("7k/8/8/8/8/8/RP6/K7 w - - 99 80", "Ra3", {{cp(700), "b4"}, {}}), "missed_win");
}

TEST(Verdict, AThirdRepetitionThrowsTheWinAway) {
  EXPECT_EQ(label_of("7k/8/8/8/8/8/RP6/K7 b", "Kg8 Ra3 Kh8 Ra2 Kg8 Ra3 Kh8 Ra2", {{cp(700), "b4"}, {}}), "missed_win");
}

TEST(Verdict, ThereIsNoneForAMovePastAnUnclaimedDraw) {
  EXPECT_EQ(label_of("7k/8/8/8/8/8/RP6/K7 w - - 99 80", "Ra3 Kg8 b4", {{}, {cp(700), "Kf7"}}), "none");
}

TEST(Verdict, ThereIsNoneWhereAScoreIsUnknown) {
  EXPECT_EQ(label_of(greek_gift, "a3", {{cp(300), "Bxh7+"}, {}}), "none");
  EXPECT_EQ(label_of(greek_gift, "a3", {{}, {cp(300), "h6"}}), "none");
}

TEST(Great, IsTheOnlyMoveWithinTenPoints) {
  EXPECT_EQ(label_of(fried_liver, "Ke6", {{cp(0), "Ke6", cp(-111), "Qf6"}, {cp(0), "Nc3"}}), "great");
  EXPECT_EQ(label_of(fried_liver, "Ke6", {{cp(0), "Ke6", cp(-110), "Qf6"}, {cp(0), "Nc3"}}), "best");
  EXPECT_EQ(label_of(fried_liver, "Ke6", {{cp(0), "Ke6"}, {cp(0), "Nc3"}}), "best");
}

TEST(Great, NeedsAnUndecidedGame) {
  EXPECT_EQ(label_of(fried_liver, "Ke6", {{cp(900), "Ke6", cp(0), "Qf6"}, {cp(900), "Nc3"}}), "best");
}

TEST(Great, IsNeitherARecaptureNorTheTakingOfAFreeMan) {
  EXPECT_EQ(label_of("4k3/4p3/2n5/8/3B4/8/4P3/3QK3 b", "Nxd4 Qxd4", {{cp(500), "Qxd4", cp(0), "e3"}, {cp(500), "e6"}}),
            "best");
  EXPECT_EQ(label_of("4k3/4p3/8/8/3n4/8/4P3/3RK3 w", "Rxd4", {{cp(500), "Rxd4", cp(0), "e3"}, {cp(500), "e6"}}),
            "best");
  EXPECT_EQ(label_of("7k/3p4/8/4P3/8/8/8/4K3 b", "d5 exd6", {{cp(500), "exd6", cp(0), "Ke2"}, {cp(500), "Kg7"}}),
            "best");
}

TEST(Great, IsNotTheObviousWayOutForAnAttackedPiece) {
  EXPECT_EQ(label_of("3rk3/4p3/8/8/8/8/4P3/3RK3 w", "Rxd8+", {{cp(0), "Rxd8+", cp(-300), "Ra1"}, {cp(0), "Kxd8"}}),
            "best");
  EXPECT_EQ(label_of("r1bqkb1r/pppp1ppp/5n2/3Pp3/1n2P3/P4N2/1PP2PPP/RNBQKB1R b KQkq", "Na6",
                     {{cp(-190), "Na6", cp(-360), "Nxe4"}, {cp(-190), "Bxa6"}}),
            "best");
}

TEST(Brilliant, IsASoundSacrifice) {
  EXPECT_EQ(label_of(greek_gift, "Bxh7+", {{cp(300), "Bxh7+ Kxh7"}, {cp(300), "Kxh7"}}), "brilliant");
}

TEST(Brilliant, DoesNotDependOnTheOfferBeingTaken) {
  EXPECT_EQ(label_of(greek_gift, "Bxh7+", {{cp(300), "Bxh7+ Kh8"}, {cp(300), "Kh8"}}), "brilliant");
}

TEST(Brilliant, MayLeaveAPieceWhereItStands) {
  // Legal's Nxe5 leaves the queen to the bishop.
  EXPECT_EQ(label_of("r2qkbnr/ppp2ppp/2np4/4p2b/2B1P3/2N2N1P/PPPP1PP1/R1BQK2R w KQkq", "Nxe5",
                     {{cp(200), "Nxe5 Nxe5 Qxh5"}, {cp(200), "Nxe5"}}),
            "brilliant");
}

TEST(Brilliant, NeedsTheBestMoveInAGameThatIsOpenAndStaysSo) {
  EXPECT_EQ(label_of(greek_gift, "Bxh7+", {{cp(300), "c4"}, {cp(280), "Kxh7"}}), "excellent");
  EXPECT_EQ(label_of(greek_gift, "Bxh7+", {{cp(900), "Bxh7+"}, {cp(900), "Kxh7"}}), "best");
  EXPECT_EQ(label_of(greek_gift, "Bxh7+", {{cp(-200), "Bxh7+"}, {cp(-200), "Kxh7"}}), "best");
}

TEST(Brilliant, IsNotGivingAPieceForTheLastPawn) {
  EXPECT_EQ(label_of("8/8/8/2kn4/1p3P2/4NK2/8/8 b", "Nxf4", {{cp(0), "Nxf4"}, {cp(0), "Kxf4 b3"}}), "best");
}

TEST(Brilliant, IsNoForkTrickThatOnlyWinsThePieceBack) {
  EXPECT_EQ(label_of("r1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/2N2N2/PPPP1PPP/R1BQK2R b KQkq", "Nxe4",
                     {{cp(0), "Nxe4"}, {cp(0), "Nxe4 d5 Bd3 dxe4 Bxe4"}}),
            "best");
}

TEST(Brilliant, IsNotGivenOnAShallowSearchThatPreferredAnotherMove) {
  auto game = test::analysed(greek_gift, "Bxh7+", {{cp(300), "c4"}, {cp(320), "Kxh7"}});
  EXPECT_EQ(label_of(game), "brilliant");
  game.facts.positions[0].confirmed = false;
  EXPECT_EQ(label_of(game), "best");
}

TEST(Brilliant, IsNotForSomeoneWhoIsARookUp) {
  EXPECT_EQ(label_of("2bq1rk1/ppppbppp/2n1p3/3nP3/3P3P/3B1N2/PPP2PP1/RNBQK2R w KQ", "Bxh7+",
                     {{cp(700), "Bxh7+"}, {cp(700), "Kxh7"}}),
            "best");
}

TEST(Verdict, ImportedEvaluationsGiveNoBrilliantMove) {
  auto game = test::analysed(greek_gift, "Bxh7+", {{cp(300)}, {cp(300)}});
  for (facts::PositionFacts& position : game.facts.positions) {
    position = {.lines = position.lines};
  }
  EXPECT_EQ(label_of(game), "best");
}

}  // namespace
}  // namespace takeback::review
