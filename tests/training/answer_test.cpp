#include "training/answer.hpp"

#include <gmock/gmock.h>

#include "support/chess.hpp"
#include "support/facts.hpp"
#include "training/exercise.hpp"
#include "training/hint.hpp"

namespace takeback::training {
namespace {

using chess::RelativeScore;
using test::cp;
using test::mate;

/// For the side to move in a position.
class Lines {
public:
  explicit Lines(std::string_view fen) : start_(test::position(fen)) {}

  [[nodiscard]] facts::Line operator()(RelativeScore score, std::string_view sans) const {
    const chess::History history = test::history(sans, start_);
    return {.score = {start_.turn(), score}, .moves = {history.moves().begin(), history.moves().end()}};
  }

  [[nodiscard]] Exercise exercise(const facts::Line& best, const facts::Line& played, std::size_t plies = 1) const {
    return {.lead_up = chess::History(start_), .best = best, .plies = plies, .played = played};
  }

private:
  chess::Position start_;
};

const Lines two_rooks("rr4k1/8/8/8/8/8/5PPP/6K1 b");
const Lines queen_fork("2q3k1/5ppp/8/3N4/8/7P/5PP1/6K1 w");

Answer answer_to(const Exercise& exercise, const facts::Line& tried) {
  return judge_answer(exercise, 0, {.line = tried, .best = exercise.best.score});
}

TEST(Answer, NeedsNoEngineForTheSolutionTheGamesMoveOrAnyCheckmate) {
  const Exercise exercise = two_rooks.exercise(two_rooks(mate(1), "Ra1#"), two_rooks(cp(1200), "Kf7"));
  const auto answer = [&](std::string_view san) {
    const auto known = known_weighing(exercise, 0, test::move(exercise.position(), san));
    return known ? std::optional(judge_answer(exercise, 0, *known)) : std::nullopt;
  };
  EXPECT_EQ(answer("Ra1#"), Answer::best);
  EXPECT_EQ(answer("Rb1#"), Answer::best);
  EXPECT_EQ(answer("Kf7"), Answer::game_move);
  EXPECT_EQ(answer("Ra2"), std::nullopt);
}

TEST(Answer, AMoveOfTheCheckIsComparedWithinItsOwnSearch) {
  Exercise exercise = two_rooks.exercise(two_rooks(cp(160), "Ra2"), two_rooks(cp(-300), "Kf7"));
  exercise.options = {{two_rooks(cp(100), "Ra2"), two_rooks(cp(80), "Rb2")}};
  const auto known = known_weighing(exercise, 0, test::move(exercise.position(), "Rb2"));
  EXPECT_EQ(judge_answer(exercise, 0, known.value()), Answer::good);
}

TEST(Answer, AnotherMoveIsCorrectWithinFourPoints) {
  // From level, 4 points are 43.5 centipawns.
  const Exercise exercise = two_rooks.exercise(two_rooks(cp(0), "Ra2"), two_rooks(cp(-300), "Kf7"));
  EXPECT_EQ(answer_to(exercise, two_rooks(cp(20), "Rb2")), Answer::best);
  EXPECT_EQ(answer_to(exercise, two_rooks(cp(-43), "Rb2")), Answer::good);
  EXPECT_EQ(answer_to(exercise, two_rooks(cp(-44), "Rb2")), Answer::wrong);
}

TEST(Answer, MustWinBackHalfOfASmallLoss) {
  const Exercise exercise = two_rooks.exercise(two_rooks(cp(0), "Ra2"), two_rooks(cp(-60), "Kf7"));
  EXPECT_EQ(answer_to(exercise, two_rooks(cp(-29), "Rb2")), Answer::good);
  EXPECT_EQ(answer_to(exercise, two_rooks(cp(-31), "Rb2")), Answer::wrong);
}

TEST(Answer, ToAMissedMateIsAnyMoveThatKeepsOne) {
  const Exercise exercise = two_rooks.exercise(two_rooks(mate(2), "Ra2"), two_rooks(cp(1200), "Kf7"));
  EXPECT_EQ(answer_to(exercise, two_rooks(mate(2), "Rb2")), Answer::best);
  EXPECT_EQ(answer_to(exercise, two_rooks(mate(9), "Rb2")), Answer::good);
  EXPECT_EQ(answer_to(exercise, two_rooks(cp(2000), "Rb2")), Answer::wrong);
}

TEST(Answer, InACalmPositionIsAnyMoveThatIsNoError) {
  // From level, 10 points are 110 centipawns.
  Exercise exercise = two_rooks.exercise(two_rooks(cp(0), "Ra2"), two_rooks(cp(-10), "Kf7"));
  exercise.is_calm = true;
  EXPECT_EQ(answer_to(exercise, *exercise.played), Answer::good);
  EXPECT_EQ(answer_to(exercise, two_rooks(cp(-109), "Rb2")), Answer::good);
  EXPECT_EQ(answer_to(exercise, two_rooks(cp(-111), "Rb2")), Answer::wrong);
}

TEST(Answer, IsAtOnceOnlyIfItIsKnownToBeQuickAndHadNoHint) {
  using std::chrono::seconds;
  EXPECT_EQ(grade_of_solving(2, false, seconds(10)), Grade::at_once);
  EXPECT_EQ(grade_of_solving(1, false, seconds(6)), Grade::solved);
  EXPECT_EQ(grade_of_solving(1, false, std::nullopt), Grade::solved);
  EXPECT_EQ(grade_of_solving(1, true, seconds(1)), Grade::hinted);
}

TEST(Hints, ComeInSteps) {
  const Exercise exercise =
      queen_fork.exercise(queen_fork(cp(450), "Ne7+ Kf8 Nxc8 Ke8 Kf1"), queen_fork(cp(-600), "g3 Qe8"), 3);
  const Hint idea = hint_for(exercise, 0, HintLevel::idea);
  EXPECT_EQ(std::pair(idea.idea, idea.motif), std::pair(Idea::material, std::optional(tactics::Motif::fork)));
  EXPECT_FALSE(idea.piece || idea.move);
  EXPECT_EQ(hint_for(exercise, 0, HintLevel::piece).piece, test::square("d5"));
  EXPECT_FALSE(hint_for(exercise, 0, HintLevel::piece).move);
  EXPECT_EQ(hint_for(exercise, 1, HintLevel::move).move, exercise.solution().back());
}

Check check_of(const facts::Line& best, const facts::Line& second, const facts::Line& played) {
  return {.candidates = {best, second}, .best = best, .played = played};
}

TEST(Check, SaysWhyAPositionMakesNoPuzzle) {
  const auto flaw = [](RelativeScore best, RelativeScore played) {
    return find_flaw(check_of(two_rooks(best, "Ra2"), two_rooks(played, "Rb2"), two_rooks(played, "Kf7")),
                     chess::Color::black);
  };
  EXPECT_EQ(flaw(cp(0), cp(-111)), std::nullopt);
  EXPECT_EQ(flaw(cp(0), cp(-109)), Omission::refuted);
  EXPECT_EQ(flaw(mate(2), cp(1500)), std::nullopt);
  EXPECT_EQ(flaw(mate(2), mate(8)), Omission::refuted);
  EXPECT_EQ(flaw(cp(-300), cp(-900)), Omission::already_lost);
}

TEST(Check, ADeeperSearchThatChangesItsMindMakesItUnclear) {
  const auto flaw_after = [](const facts::Line& deeper) {
    Check check = check_of(two_rooks(cp(0), "Ra2"), two_rooks(cp(-15), "Rb2"), two_rooks(cp(-300), "Kf7"));
    check.best = deeper;
    return find_flaw(check, chess::Color::black);
  };
  EXPECT_EQ(flaw_after(two_rooks(cp(20), "Rb2")), std::nullopt);
  EXPECT_EQ(flaw_after(two_rooks(cp(20), "Ra3")), Omission::unclear);
  EXPECT_EQ(flaw_after(two_rooks(cp(80), "Ra2")), Omission::unclear);
}

TEST(Check, TheSolutionGoesOnOnlyWhileOneMoveIsClearlyBest) {
  const Lines later("2q2k2/4Nppp/8/8/8/7P/5PP1/6K1 w");
  const auto plies_if_second_is = [&](RelativeScore second) {
    Check check =
        check_of(queen_fork(cp(450), "Ne7+ Kf8 Nxc8"), queen_fork(cp(-600), "Ne3"), queen_fork(cp(-600), "g3"));
    check.follow_ups = {{later(cp(450), "Nxc8 Ke8"), later(second, "Ng6+")}};
    return main_line_of(check, chess::Color::white).plies;
  };
  EXPECT_EQ(plies_if_second_is(cp(-600)), 3);
  EXPECT_EQ(plies_if_second_is(cp(350)), 1);
}

}  // namespace
}  // namespace takeback::training
