#include "app/library_fixture.hpp"
#include "app/players.hpp"
#include "app/training.hpp"

namespace takeback::app {
namespace {

using library::PuzzleId;
using test::problem_of;
using training::Answer;

/// Doe is mated after 3... Nf6 as Black and after 4. Nf3 as White, and once gives the mate.
class Retrying : public LibraryFixture {
protected:
  static constexpr PuzzleId as_black{library::GameId{1}, 6};
  static constexpr PuzzleId as_white{library::GameId{2}, 7};
  static constexpr PuzzleId opponents{library::GameId{3}, 6};

  Retrying() {
    constexpr std::string_view scholars_mate = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";
    import_pgn(pgn_of("Roe", "Doe", scholars_mate) +
               pgn_of("Doe", "Poe", "1. e4 e5 2. Nc3 Bc5 3. Bc4 Qh4 4. Nf3 Qxf2# 0-1") +
               pgn_of("Doe", "Moe", scholars_mate));
    for (const PuzzleId id : {as_black, as_white, opponents}) {
      analyze(id.game);
    }
  }

  std::optional<Answer> answer(PuzzleId id, std::optional<std::string> move) {
    const AttemptResult result = attempt_puzzle(application, id, {std::to_string(++requests_), std::move(move)});
    return result.tried ? std::optional(result.tried->answer) : std::nullopt;
  }

  std::optional<PuzzleId> next(std::optional<PuzzleId> after = std::nullopt) {
    const auto puzzle = next_puzzle(application, std::nullopt, after).puzzle;
    return puzzle ? puzzle->open.id.in_game : std::nullopt;
  }

private:
  int requests_ = 0;
};

TEST_F(Retrying, OnlyThePlayersOwnErrorsAreQueuedThoughAnyCanBeTried) {
  std::vector<PuzzleId> queued;
  for (const GamePuzzle& puzzle : list_puzzles(application, named_player(database, "Doe").id, {})) {
    queued.push_back(puzzle.open.origin->id);
  }
  EXPECT_THAT(queued, testing::UnorderedElementsAre(as_black, as_white));
  EXPECT_EQ(get_puzzle(application, opponents).open.exercise.solver(), chess::Color::black);
}

TEST_F(Retrying, TheEngineJudgesAnAnswerThatWasNotForeseen) {
  const auto is_correct = testing::AnyOf(Answer::best, Answer::good);
  EXPECT_EQ(answer(as_black, "g8f6"), Answer::game_move);
  EXPECT_EQ(answer(as_black, "a7a6"), Answer::wrong);
  EXPECT_THAT(answer(as_black, "g7g6"), testing::Optional(is_correct));
  EXPECT_THAT(answer(as_black, "d8e7"), testing::Optional(is_correct));
}

TEST_F(Retrying, AWrongAnswerIsRefutedWithoutShowingTheSolution) {
  const AttemptResult result = attempt_puzzle(application, as_black, {"1", "a7a6"});
  EXPECT_FALSE(result.shows_solution());
  ASSERT_TRUE(result.tried);
  EXPECT_EQ(result.tried->scores.played, chess::RelativeScore::mated_in(1));
  EXPECT_THAT(result.tried->refutation, testing::SizeIs(1));
}

TEST_F(Retrying, AFailedPuzzleComesBackLastAndASolvedOneNever) {
  const PuzzleId first = next().value_or(opponents);
  const PuzzleId second = first == as_black ? as_white : as_black;
  EXPECT_EQ(next(first), second);
  EXPECT_EQ(answer(first, std::nullopt), std::nullopt);
  EXPECT_EQ(next(), second);

  answer(as_black, "g7g6");
  analyze(as_black.game, analysis::Profile::reference);
  const NextPuzzle after = next_puzzle(application, std::nullopt, as_white);
  EXPECT_EQ(std::pair(after.open, after.solved), std::pair(1, 1));
  EXPECT_EQ(next(as_white), as_white);
}

TEST_F(Retrying, ARepeatedRequestCountsOnceAndAnIllegalMoveNotAtAll) {
  attempt_puzzle(application, as_white, {"same", "g1f3"});
  attempt_puzzle(application, as_white, {"same", "g1f3"});
  EXPECT_EQ(problem_of([&] { answer(as_white, "e2e5"); }), "puzzle.illegal_move");
  EXPECT_EQ(problem_of([&] { answer({as_white.game, 9}, "e2e4"); }), "puzzle.unknown");
  EXPECT_EQ(game_removal(database, as_white.game).attempts, 1);
}

}  // namespace
}  // namespace takeback::app
