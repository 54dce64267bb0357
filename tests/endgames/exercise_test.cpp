#include "endgames/exercise.hpp"

#include "chess/san.hpp"
#include "endgames/lesson.hpp"
#include "endgames/opponent.hpp"
#include "endgames/secured.hpp"
#include "endgames/sitting.hpp"
#include "endgames/verdict.hpp"
#include "support/facts.hpp"
#include "text/catalogue.hpp"

namespace takeback::endgames {
namespace {

using testing::HasSubstr;

constexpr std::string_view opposition = "8/4k3/8/8/3KP3/8/8/8 w";

class Exercises : public test::Sitting {
protected:
  std::string why_bad(const Exercise& exercise) {
    return text::catalogue_for(text::english).paragraph(lesson_of(exercise, solver).why_bad.value().sentences);
  }
  std::string why_best(const Exercise& exercise) {
    return text::catalogue_for(text::english).paragraph(lesson_of(exercise, solver).why_best.sentences);
  }
  Exercise after_move(Goal goal, std::string_view fen, std::string_view san) {
    Exercise exercise = exercise_of(goal, fen);
    play(exercise, san);
    return exercise;
  }
  std::string reply_in(std::string_view fen, Goal goal) {
    const chess::History history(test::position(fen));
    chess::Move reply{};
    with_judge([&](Judge& judge) { reply = resist(judge, history, goal); });
    return to_san(history.current(), reply);
  }
};

void expect_finish(const Exercise& exercise, Reason reason, Result result) {
  ASSERT_TRUE(exercise.finish) << test::sans(exercise.history);
  EXPECT_EQ(base::name_of(exercise.finish->reason), base::name_of(reason)) << test::sans(exercise.history);
  EXPECT_EQ(exercise.result, result);
}

TEST_F(Exercises, APawnEndingIsWonOnceTheNewPieceIsSafe) {
  for (const chess::Position& start : test::with_either_colour(opposition)) {
    Exercise exercise{.history = chess::History(start)};
    play_out(exercise);
    expect_finish(exercise, Reason::secured, Result::solved);
    EXPECT_GE(exercise.history.current().board().material(start.turn()), 5);
  }
}

TEST_F(Exercises, AnElementaryMateIsPlayedToMate) {
  Exercise exercise = exercise_of(Goal::win, "8/8/8/8/8/4k3/7r/3K4 b");
  play_out(exercise);
  expect_finish(exercise, Reason::checkmate, Result::solved);
}

TEST_F(Exercises, ASpoiledWinNamesTheMoveTheRightOneAndWhy) {
  Exercise exercise = after_move(Goal::win, opposition, "Kd5");
  expect_finish(exercise, Reason::spoiled, Result::failed);
  EXPECT_EQ(exercise.basis, Basis::solver);
  EXPECT_THAT(why_bad(exercise),
              HasSubstr("Kd5 lets the win go: the position is now a draw. Kd7 takes the opposition"));
  EXPECT_THAT(why_best(exercise), HasSubstr("Ke5 is the only move that wins. It takes the opposition"));

  take_back(exercise);
  EXPECT_EQ(exercise.history.plies(), 0);
  play_out(exercise);
  expect_finish(exercise, Reason::secured, Result::failed);
}

TEST_F(Exercises, TheReasonFitsTheEnding) {
  const Exercise slow = after_move(Goal::draw, "8/8/8/8/1P4k1/8/8/7K b", "Kg5");
  EXPECT_THAT(why_bad(slow), HasSubstr("Kg5 loses a position that could be held. Your king is outside the square"));
  EXPECT_THAT(why_best(slow), HasSubstr("steps into the square"));
  EXPECT_THAT(why_bad(after_move(Goal::win, "8/8/8/4k3/8/8/8/3RK3 w", "Rd4")), HasSubstr("rook on d4"));
  EXPECT_THAT(why_bad(after_move(Goal::win, "8/8/8/2K1p3/4P1k1/8/8/8 w", "Kd5")),
              HasSubstr("Kd5 turns a win into a loss. After Kf4 you are in zugzwang"));
}

TEST_F(Exercises, ASearchJudgesLargerEndings) {
  const Exercise exercise = after_move(Goal::draw, "R7/P5k1/8/8/8/8/5K2/r7 b", "Kf6");
  expect_finish(exercise, Reason::spoiled, Result::failed);
  EXPECT_EQ(exercise.basis, Basis::search);
  EXPECT_THAT(why_bad(exercise), HasSubstr("Rf8+"));
  EXPECT_FALSE(after_move(Goal::draw, "4k3/7R/8/3KP3/8/8/8/r7 b", "Ra6").finish);
}

TEST_F(Exercises, StalemateFailsAWinAndSavesADraw) {
  const Exercise thrown = after_move(Goal::win, "k7/3Q4/8/8/8/8/5K2/8 w", "Qc7");
  expect_finish(thrown, Reason::stalemate, Result::failed);
  EXPECT_EQ(why_bad(thrown), "Qc7 draws the game at once by stalemate.");
  expect_finish(after_move(Goal::draw, "8/8/8/8/8/8/p2K4/k7 w", "Kc1"), Reason::stalemate, Result::solved);
}

TEST_F(Exercises, TooLittleMaterialFailsAWinAndSavesADraw) {
  expect_finish(after_move(Goal::win, "8/2P5/2K5/8/8/8/8/k7 w", "c8=N"), Reason::insufficient_material, Result::failed);
  expect_finish(after_move(Goal::draw, "8/8/3k4/3P4/8/8/8/K7 b", "Kxd5"), Reason::insufficient_material,
                Result::solved);
}

TEST_F(Exercises, RepetitionFailsAWinAndSavesADraw) {
  Exercise shuffled = exercise_of(Goal::win, "k7/3Q4/8/8/8/8/5K2/8 w", "Kf1 Kb8 Kf2 Ka8 Kf1 Kb8");
  play(shuffled, "Kf2");
  expect_finish(shuffled, Reason::threefold_repetition, Result::failed);
  EXPECT_EQ(why_bad(shuffled), "Kf2 leads to a draw by threefold repetition: Kf2 Ka8.");
  take_back(shuffled);
  EXPECT_EQ(shuffled.history.plies(), 6);

  Exercise checks = exercise_of(Goal::draw, "6k1/6p1/8/7Q/8/8/pq6/7K w", "Qe8+ Kh7 Qh5+ Kg8 Qe8+ Kh7");
  play(checks, "Qh5+");
  expect_finish(checks, Reason::threefold_repetition, Result::solved);
}

TEST_F(Exercises, TheFiftyMoveRuleFailsAWinAndSavesADrawButYieldsToMate) {
  Exercise slow = after_move(Goal::win, "8/8/8/4k3/8/8/8/R3K3 w - - 96 60", "Ra2");
  EXPECT_EQ(moves_to_progress(slow), 1);
  play(slow, "Ra1");
  expect_finish(slow, Reason::fifty_moves, Result::failed);
  EXPECT_FALSE(lesson_of(slow, solver).why_bad);
  EXPECT_EQ(slow.finish->fault->index, 0);

  expect_finish(after_move(Goal::draw, "8/8/8/3nk3/8/3K4/8/7R b - - 99 60", "Nf6"), Reason::fifty_moves,
                Result::solved);
  expect_finish(after_move(Goal::win, "k7/8/1K6/8/8/8/8/7R w - - 99 60", "Rh8#"), Reason::checkmate, Result::solved);
}

TEST_F(Exercises, ADrawIsHeldAfterFifteenMoves) {
  Exercise exercise = exercise_of(Goal::draw, "8/4k3/8/6KP/8/3B4/8/8 b");
  EXPECT_EQ(moves_to_hold(exercise), 15);
  play_out(exercise);
  expect_finish(exercise, Reason::held, Result::solved);
  EXPECT_EQ(exercise.history.plies(), 30);
}

TEST_F(Exercises, AShownMoveOrGivingUpIsNoSolve) {
  Exercise helped = exercise_of(Goal::win, "k7/8/1K6/8/8/8/8/7R w");
  with_judge([&](Judge& judge) { give_hint(helped, judge); });
  play(helped, to_san(helped.history.current(), helped.hint.value()));
  expect_finish(helped, Reason::checkmate, Result::assisted);

  Exercise dropped = exercise_of(Goal::win, opposition);
  with_judge([&](Judge& judge) { give_up(dropped, judge); });
  expect_finish(dropped, Reason::gave_up, Result::failed);
  EXPECT_THAT(why_best(dropped), HasSubstr("Ke5"));
}

TEST_F(Exercises, TheOpponentSetsProblemsAndKeepsItsPieces) {
  // After Kd5 or Kf5 only the opposition holds, and after e5 most moves do.
  EXPECT_THAT(reply_in("8/4k3/8/4K3/4P3/8/8/8 w", Goal::draw), testing::AnyOf("Kd5", "Kf5"));
  // In each, a check that loses the rook would gain time.
  for (const std::string_view fen :
       {"1k6/1r6/2K5/Q7/8/8/8/8 b", "8/2P5/8/8/3r4/2K5/8/k7 b", "6k1/1r6/5K2/8/8/8/P7/4Q3 b"}) {
    const chess::Position next = test::history(reply_in(fen, Goal::win), test::position(fen)).current();
    EXPECT_TRUE(std::ranges::none_of(next.legal_moves(), [&](chess::Move move) { return next.is_capture(move); }))
        << next;
  }
}

TEST_F(Exercises, TheOpponentTriesItsPawnBeforeItAllowsARepetition) {
  Exercise exercise = exercise_of(Goal::draw, "4k3/8/8/4K3/4P3/8/8/8 b");
  play_out(exercise);
  EXPECT_EQ(exercise.result, Result::solved);
  EXPECT_THAT(test::sans(exercise.history), testing::AllOf(HasSubstr(" e5"), Not(HasSubstr("Kxe5"))));
}

TEST_F(Exercises, AMoveFromAGameIsProvedOnlyIfItChangedTheResult) {
  const auto proof_of = [&](std::string_view fen, std::string_view san) {
    std::optional<Goal> goal;
    with_judge([&](Judge& judge) { goal = prove_spoiler(judge, test::history(san, test::position(fen)), 0); });
    return goal;
  };
  EXPECT_EQ(proof_of(opposition, "Kd5"), Goal::win);
  EXPECT_EQ(proof_of(opposition, "Ke5"), std::nullopt);
  EXPECT_EQ(proof_of("4k3/8/8/4K3/4P3/8/8/8 b", "Kd7"), Goal::draw);
  EXPECT_EQ(proof_of("8/4k3/8/4K3/4P3/8/8/8 b", "Kd7"), std::nullopt);
}

TEST(Secured, AWinNeedsMaterialWonAndNoDangerLeft) {
  const auto is_secured = [](std::string_view fen, std::string_view moves, int centipawns = 900) {
    return is_win_secured(test::history(moves, test::position(fen)), Assessment(test::cp(centipawns)));
  };
  EXPECT_TRUE(is_secured("8/P7/8/7p/8/8/6k1/K7 w", "a8=Q+ Kg3"));
  EXPECT_FALSE(is_secured("8/P7/8/7p/8/8/6k1/K7 w", "a8=Q+ Kg3", 399));
  EXPECT_FALSE(is_secured("8/P7/8/8/8/7p/6k1/K7 w", "a8=Q+ Kg3"));
  EXPECT_FALSE(is_secured("8/Q7/8/7p/8/8/6k1/K7 w", "Qa8+ Kg3"));
  EXPECT_FALSE(is_secured("8/P7/8/7r/8/8/6k1/K7 w", "a8=Q+ Kg3"));
}

TEST(Secured, ADrawNeedsTheOpponentToHaveLostItsChances) {
  const chess::Position start = test::position("4k3/8/r3P3/8/8/8/2K5/7R b");
  EXPECT_TRUE(is_danger_over(test::history("Rxe6 Kd3", start)));
  EXPECT_FALSE(is_danger_over(test::history("Ke7 Kd3", start)));
  EXPECT_FALSE(is_danger_over(test::history("Ke7 Kd3", test::position("4k3/8/r7/8/8/8/2K5/7R b"))));
}

}  // namespace
}  // namespace takeback::endgames
