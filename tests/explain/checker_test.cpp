#include "explain/checker.hpp"

#include <gtest/gtest.h>

#include "support/chess.hpp"
#include "support/facts.hpp"

namespace takeback::explain {
namespace {

using chess::Color;
using chess::Role;
using test::cp;
using test::square;

/// Black has just taken on d5. White played h3; the best line forks, and the engine's reply to h3 is Kd7.
class Checker : public testing::Test {
protected:
  [[nodiscard]] bool holds(std::string_view moves, const Statement& statement, bool denied = false) const {
    const chess::History line = test::history(moves, game_.history.position(1));
    return is_true({{line.moves().begin(), line.moves().end()}, statement, denied}, game_.history, game_.facts, 1);
  }

  [[nodiscard]] bool holds(const Claim& claim) const { return is_true(claim, game_.history, game_.facts, 1); }

private:
  test::AnalysedGame game_ = test::analysed("r3k3/5ppp/2p5/1N1P4/8/8/5PPP/6K1 b", "cxd5 h3",
                                            {{cp(100), "Nc7+ Kd7 Nxa8 Kc6 Kf1 g6"}, {test::mated(9), "Kd7 Nd4"}});
};

TEST_F(Checker, KnowsWhatStandsWhere) {
  EXPECT_TRUE(holds("", that::Stands{square("b5"), {Color::white, Role::knight}}));
  EXPECT_FALSE(holds("", that::Stands{square("b5"), {Color::black, Role::knight}}));
  EXPECT_FALSE(holds("", that::Stands{square("b5"), {Color::white, Role::bishop}}));
  EXPECT_FALSE(holds("Nc7+", that::Stands{square("b5"), {Color::white, Role::knight}}));
}

TEST_F(Checker, KnowsAttacksAndGuards) {
  EXPECT_TRUE(holds("Nc7+", that::Attacks{square("c7"), square("a8")}));
  EXPECT_FALSE(holds("", that::Attacks{square("a8"), square("h8")}));
  EXPECT_TRUE(holds("", that::Shields{square("a8"), square("e8"), square("h8")}));
  EXPECT_FALSE(holds("", that::Shields{square("a8"), square("d8"), square("h8")}));
  EXPECT_FALSE(holds("", that::Shields{square("e8"), square("f7"), square("g6")}));
  EXPECT_TRUE(holds("", that::Guarded{square("f7")}));
  EXPECT_FALSE(holds("", that::Guarded{square("d5")}));
}

TEST_F(Checker, KnowsThreats) {
  EXPECT_TRUE(holds("Na7", that::Winnable{square("a7")}));
  EXPECT_FALSE(holds("", that::Winnable{square("b5")}));
  EXPECT_TRUE(holds("", that::CanMate{Color::black}));
  EXPECT_FALSE(holds("h3", that::CanMate{Color::black}));
  EXPECT_FALSE(holds("", that::CanMate{Color::black, chess::Move::normal(square("a8"), square("a2"))}));
  EXPECT_FALSE(holds("Na7", that::Trapped{square("a7")}));
  EXPECT_TRUE(holds("", that::Playable{chess::Move::normal(square("b5"), square("d4"))}));
  EXPECT_FALSE(holds("", that::Playable{chess::Move::normal(square("b5"), square("a7"))}));
}

TEST_F(Checker, KnowsWhatAMoveDoes) {
  EXPECT_TRUE(holds("Nc7+", that::Checks{}));
  EXPECT_FALSE(holds("h3", that::Checks{}));
  EXPECT_FALSE(holds("Kf1", that::Castles{}));
  EXPECT_TRUE(holds("Nc7+ Kd7 Nxa8", that::Takes{Role::rook, square("a8")}));
  EXPECT_FALSE(holds("Nc7+ Kd7 Nxa8", that::Takes{Role::queen, square("a8")}));
  EXPECT_TRUE(holds("", that::FollowsCapture{square("d5")}));
  EXPECT_FALSE(holds("", that::FollowsCapture{square("c6")}));
  EXPECT_TRUE(holds("Nd4 Ra1#", that::Ends{chess::Ending::checkmate}));
  EXPECT_FALSE(holds("h3 Ra1+", that::Ends{chess::Ending::checkmate}));
  EXPECT_TRUE(holds("", that::Measures{Feature::passed_pawn, Color::black, 4}));
  EXPECT_FALSE(holds("", that::Measures{Feature::passed_pawn, Color::white, 4}));
}

TEST_F(Checker, HoldsLinesToTheEngines) {
  EXPECT_TRUE(holds("Nc7+ Kd7", that::EnginePlays{}));
  EXPECT_TRUE(holds("h3 Kd7 Nd4", that::EnginePlays{}));
  EXPECT_FALSE(holds("Nc7+ Kd8", that::EnginePlays{}));
  EXPECT_FALSE(holds("h3 Kd7 Nd4 h6", that::EnginePlays{}));
  EXPECT_FALSE(holds("g3", that::EnginePlays{}));
}

TEST_F(Checker, CountsMaterial) {
  constexpr std::string_view fork = "Nc7+ Kd7 Nxa8";
  EXPECT_TRUE(holds(fork, that::Wins{0, Color::white, 5, {Role::rook}}));
  EXPECT_TRUE(holds(fork, that::Gained{Color::black, -5}));
  EXPECT_FALSE(holds(fork, that::Gained{Color::black, 0}));
  EXPECT_FALSE(holds(fork, that::Wins{0, Color::white, 4}));
  EXPECT_FALSE(holds(fork, that::Wins{0, Color::black, 5}));
  EXPECT_FALSE(holds(fork, that::Wins{0, Color::white, 5, {Role::knight, Role::pawn, Role::pawn}}));
  EXPECT_FALSE(holds("Nc7+ Kd8 Nxa8", that::Wins{0, Color::white, 5}));
}

TEST_F(Checker, HoldsScoresToTheEngines) {
  EXPECT_TRUE(holds("Nc7+", that::HasChances{59}));
  EXPECT_FALSE(holds("Nc7+", that::HasChances{41}));
  EXPECT_TRUE(holds("h3", that::ForcesMate{Color::black, 9}));
  EXPECT_FALSE(holds("h3", that::ForcesMate{Color::black, 8}));
  EXPECT_FALSE(holds("h3", that::ForcesMate{Color::white, 9}));
  EXPECT_TRUE(holds("h3", that::LeadsTo{Outcome::loss}));
  EXPECT_FALSE(holds("Nc7+", that::LeadsTo{Outcome::win}));
}

TEST_F(Checker, ADenialMustBeShownToo) {
  EXPECT_TRUE(holds("", that::Guarded{square("d5")}, true));
  EXPECT_FALSE(holds("", that::Guarded{square("f7")}, true));
  EXPECT_FALSE(holds("", that::Guarded{square("e4")}, true));
  EXPECT_FALSE(holds("g3", that::ForcesMate{Color::black, 1}, true));
}

TEST_F(Checker, RefusesAnIllegalLine) {
  EXPECT_FALSE(holds({{chess::Move::normal(square("b5"), square("b6"))}, that::Checks{}, true}));
}

TEST(CheckerOfGains, RefusesMaterialThatComesBack) {
  const auto game = test::analysed("r3k3/5ppp/8/1N6/8/8/5PPP/6K1 w", "h3",
                                   {{cp(100), "Nc7+ Kd8 Nxa8 Kc8 h3 Kb8 Kh2 h6"}, {cp(0), "Kd7"}});
  const auto traded = test::analysed("r3k3/1b3ppp/8/1N6/8/8/5PPP/6K1 w", "h3",
                                     {{cp(100), "Nc7+ Kd8 Nxa8 Bxa8 h3 Kc8"}, {cp(0), "Kd7"}});
  const chess::History fork = test::history("Nc7+ Kd8 Nxa8", game.history.start());
  const Claim wins_rook{{fork.moves().begin(), fork.moves().end()}, that::Wins{0, Color::white, 5}};
  EXPECT_TRUE(is_true(wins_rook, game.history, game.facts, 0));
  EXPECT_FALSE(is_true(wins_rook, traded.history, traded.facts, 0));
}

}  // namespace
}  // namespace takeback::explain
