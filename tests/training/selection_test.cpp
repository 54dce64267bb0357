#include "training/selection.hpp"

#include <gmock/gmock.h>

#include "review/review.hpp"
#include "support/chess.hpp"
#include "support/facts.hpp"

namespace takeback::training {
namespace {

using test::cp;
using test::mate;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view fork_on_c7 = "r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w";
constexpr std::string_view fork_line = "Nc7+ Kd7 Nxa8 Kc6 Kf1 Kb7";

Selection selection_of(const test::AnalysedGame& game) { return select_puzzles(game.history, game.facts); }

std::string solution_in(const test::AnalysedGame& game) {
  const Puzzle puzzle = puzzle_at(game.history, game.facts, game.last()).value();
  return test::sans(chess::History(game.history.position(puzzle.index), puzzle.solution));
}

TEST(Selection, AnErrorIsAPuzzleForTheSideThatMadeIt) {
  for (const auto& game : test::in_both_colours(fork_on_c7, "h3", {{cp(500), fork_line}, {cp(-280), "Kd7"}})) {
    const Selection selection = selection_of(game);
    ASSERT_EQ(selection.puzzles.size(), 1);
    const Puzzle& puzzle = selection.puzzles[0];
    EXPECT_EQ(puzzle.solver, game.last_mover());
    EXPECT_EQ(puzzle.played, game.history.moves()[0]);
    EXPECT_EQ(puzzle.label, review::Label::blunder);
    EXPECT_THAT(puzzle.motifs, ElementsAre(tactics::Motif::fork));
    EXPECT_THAT(selection.omitted, IsEmpty());
  }
}

TEST(Selection, AnInaccuracyIsNoPuzzleButCanBeRetried) {
  const auto game = test::analysed(fork_on_c7, "h3", {{cp(0), fork_line}, {cp(-80), "Kd7"}});
  EXPECT_THAT(selection_of(game).puzzles, IsEmpty());
  EXPECT_THAT(selection_of(game).omitted, IsEmpty());
  EXPECT_EQ(puzzle_at(game.history, game.facts, 0).value().label, review::Label::inaccuracy);
}

TEST(Selection, AMoveWithoutABestLineCannotBeRetried) {
  const auto game = test::analysed(fork_on_c7, "h3", {{cp(0)}, {cp(-300)}});
  EXPECT_FALSE(puzzle_at(game.history, game.facts, 0));
}

TEST(Selection, SaysWhyAnErrorIsLeftOut) {
  const auto omitted = [](int best, int played) {
    return selection_of(test::analysed(fork_on_c7, "h3", {{cp(best), fork_line}, {cp(played), "Kd7"}})).omitted;
  };
  EXPECT_THAT(omitted(-300, -900), ElementsAre(OmittedError{0, Omission::already_lost}));
  EXPECT_THAT(omitted(-299, -900), IsEmpty());
  EXPECT_THAT(omitted(900, 300), ElementsAre(OmittedError{0, Omission::still_winning}));
  EXPECT_THAT(omitted(900, 299), IsEmpty());
}

TEST(Selection, WaitsForADeeperSearch) {
  auto game = test::analysed(fork_on_c7, "h3", {{cp(500), fork_line}, {cp(-280), "Kd7"}});
  game.facts.positions[0].confirmed = false;
  EXPECT_THAT(selection_of(game).omitted, ElementsAre(OmittedError{0, Omission::unconfirmed}));
}

TEST(Selection, KeepsAMissedMateThoughTheGameIsStillWon) {
  const auto game = test::analysed("6k1/5ppp/8/8/8/8/8/RR4K1 w", "Kf2", {{mate(1), "Ra8#"}, {cp(1200), "h6"}});
  EXPECT_EQ(selection_of(game).puzzles.size(), 1);
}

/// White passes over the fork twice, and Black leaves it on in between.
test::AnalysedGame mutual_blindness() {
  return test::analysed(fork_on_c7, "h3 h6 g3",
                        {{cp(400), fork_line}, {cp(-280), "Kd7"}, {cp(500), fork_line}, {cp(-280), "Kd7"}});
}

TEST(Selection, ARunOfErrorsAboutOneIdeaIsOnePuzzle) {
  const Selection selection = selection_of(mutual_blindness());
  EXPECT_THAT(selection.omitted, ElementsAre(OmittedError{0, Omission::same_idea}));
  EXPECT_THAT(selection.puzzles, ElementsAre(testing::Field(&Puzzle::index, 1), testing::Field(&Puzzle::index, 2)));
}

TEST(Selection, AccountsForEveryErrorThatTheReviewCounts) {
  const auto game = mutual_blindness();
  const auto [white, black] = review::review_game(game.history, game.facts, review::Scheme::standard).sides;
  const Selection selection = selection_of(game);
  EXPECT_EQ(selection.puzzles.size() + selection.omitted.size(), white.errors + black.errors);
}

TEST(Selection, AConcreteErrorComesBeforeAGreaterVagueOne) {
  const auto concrete = test::analysed(fork_on_c7, "h3", {{cp(100), fork_line}, {cp(-100), "Kd7"}});
  const auto vague = test::analysed(fork_on_c7, "h3", {{cp(200), "g3 Kd7"}, {cp(-200), "Kd7"}});
  EXPECT_GT(selection_of(concrete).puzzles.at(0).merit, selection_of(vague).puzzles.at(0).merit);
}

TEST(Solution, EndsWhenTheGainIsInHand) {
  EXPECT_EQ(solution_in(test::analysed(fork_on_c7, "h3", {{cp(500), fork_line}, {cp(-280), "Kd7"}})), "Nc7+ Kd7 Nxa8");
}

TEST(Solution, RunsToMate) {
  EXPECT_EQ(solution_in(test::analysed("7k/8/5K2/8/8/8/8/R7 w", "Ke5", {{mate(2), "Kg6 Kg8 Ra8#"}, {cp(500), "Kg7"}})),
            "Kg6 Kg8 Ra8#");
}

TEST(Solution, IsOneMoveWhereNothingIsWonByForce) {
  EXPECT_EQ(solution_in(test::analysed(fork_on_c7, "h3", {{cp(0), "g3 Kd7 Kg2"}, {cp(-280), "Kd7"}})), "g3");
  EXPECT_EQ(solution_in(test::analysed(fork_on_c7, "h3", {{cp(0), "g3 h6 Kg2 h5 Nc7+ Kd7 Nxa8"}, {cp(-280), "Kd7"}})),
            "g3");
}

}  // namespace
}  // namespace takeback::training
