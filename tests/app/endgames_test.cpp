#include <future>

#include "app/endgame_coach.hpp"
#include "app/library_fixture.hpp"
#include "app/players.hpp"
#include "store/endings.hpp"
#include "store/schedule.hpp"
#include "support/chess.hpp"

namespace takeback::app {
namespace {

using endgames::Family;
using library::EndgameExerciseId;

training::Moment on_day(int day) {
  return {.at = std::chrono::sys_days(std::chrono::days(day)), .day = training::Day(std::chrono::days(day))};
}

class EndgameTraining : public LibraryFixture {
protected:
  EndgameReport step(const EndgameReport& seen, EndgameAction action, std::string move = "", int day = 1) {
    return coach.take_step(seen.exercise.id, {seen.exercise.revision, action, std::move(move)}, on_day(day));
  }
  EndgameReport move(const EndgameReport& seen, std::string uci, int day = 1) {
    return step(seen, EndgameAction::move, std::move(uci), day);
  }
  EndgameReport solve_underpromotion(int day, std::optional<library::PlayerId> player = std::nullopt) {
    return move(move(coach.start("underpromotion", {player, on_day(day).day}), "c7c8r", day), "c8a8", day);
  }
  FamilySkill pawn_skill(int day = 1) { return endgame_skill(database, {.today = on_day(day).day}, 70).families.at(0); }

  EndgameCoach coach{application};
  const EndgameView view{.today = on_day(1).day};
};

TEST_F(EndgameTraining, ASpoiledEndingBecomesAnExerciseAndEvidence) {
  import_pgn(pgn_of("Bob", "Ann", "50... Kd4 51. Kd2 e4 52. Ke2 e3 53. Ke1 1/2-1/2",
                    "[FEN \"8/8/8/3kp3/8/8/4K3/8 b - - 0 50\"]\n"),
             "Ann");
  analyze(first_game, analysis::Profile::quick);
  EXPECT_EQ(pawn_skill().own_positions, 1);
  EXPECT_EQ(endgame_skill(database, view, 70).focus.reason, endgames::FocusReason::most_spoiled);
  EXPECT_FALSE(endgame_games(database, std::nullopt, Family::pawn, {0, 10}).items.at(0).trial.trial.held);

  const EndgameReport started = coach.start_next(Family::pawn, std::nullopt, view);
  EXPECT_EQ(started.exercise.key, "1-1");
  EXPECT_EQ(started.exercise.play.goal, endgames::Goal::win);
  EXPECT_EQ(started.exercise.play.player(), chess::Color::black);
  EXPECT_EQ(move(started, "d5d4").exercise.play.result, endgames::Result::failed);
  EXPECT_EQ(pawn_skill().record.evidence.weight(), 3);
  EXPECT_EQ(pawn_skill(2).due, 1);

  EXPECT_EQ(game_removal(database, first_game).attempts, 1);
  remove_game(database, first_game);
  EXPECT_EQ(pawn_skill().record.evidence.weight(), 0);
}

TEST_F(EndgameTraining, APositionWhoseGoalIsNotThereIsPassedOver) {
  // The evaluations blame e4, but the win had gone a move before.
  import_pgn(
      pgn_of("Bob", "Ann",
             "50. Ke2 {[%eval -5]} Kd4 {[%eval -5]} 51. Kd2 {[%eval -5]} e4 {[%eval 0]} 52. Ke2 {[%eval 0]} 1/2-1/2",
             "[FEN \"8/8/8/3kp3/8/8/8/4K3 w - - 0 50\"]\n"),
      "Ann");
  analyze(first_game, analysis::Profile::imported);
  ASSERT_EQ(pawn_skill().own_positions, 1);
  EXPECT_EQ(coach.start_next(Family::pawn, std::nullopt, view).exercise.key, "square_run");
  EXPECT_EQ(pawn_skill().own_positions, 0);
  EXPECT_EQ(test::problem_of([&] { coach.start("1-4", view); }), "endgame.refuted");
  for (const char* const key : {"1-0", "1-99", "01-3", "nothing"}) {
    EXPECT_EQ(test::problem_of([&] { coach.start(key, view); }), "endgame.unknown_position") << key;
  }
}

TEST_F(EndgameTraining, AWithdrawnPositionIsNotOfferedAgain) {
  import_pgn(pgn_of("Bob", "Ann", "50... Kc4 51. Kc2 1/2-1/2", "[FEN \"8/8/8/3k4/3p4/8/3K4/8 b - - 0 50\"]\n"), "Ann");
  // As if a search had seen a win in this draw.
  {
    store::Writer writer = database.write();
    store::save_proof(writer, {first_game, 1}, test::position("8/8/8/3k4/3p4/8/3K4/8 b"), {endgames::Goal::win});
    writer.commit();
  }
  const EndgameReport started = coach.start_next(Family::pawn, std::nullopt, view);
  ASSERT_EQ(started.exercise.key, "1-1");
  EXPECT_EQ(move(started, "d5e4").exercise.play.finish, endgames::Finish{endgames::Reason::withdrawn});
  EXPECT_EQ(pawn_skill().record.evidence.attempts, 0);
  EXPECT_EQ(coach.start_next(Family::pawn, std::nullopt, view).exercise.key, "square_run");
}

TEST_F(EndgameTraining, AnExerciseOutlivesItsServer) {
  const EndgameReport played = move(coach.start("taking_opposition", view), "d4e5");
  const EndgameReport resumed = EndgameCoach(application).start("taking_opposition", view);
  EXPECT_EQ(resumed.exercise.id, played.exercise.id);
  EXPECT_EQ(resumed.exercise.play.history.current(), played.exercise.play.history.current());
  EXPECT_EQ(resumed.exercise.play.history.plies(), 2);
  EXPECT_EQ(coach.start_next(Family::pawn, std::nullopt, view).exercise.id, played.exercise.id);
  EXPECT_EQ(coach.start_next(Family::pawn, "taking_opposition", view).exercise.key, "square_run");
}

TEST_F(EndgameTraining, ARepeatedStepCountsOnceAndAStaleOneNotAtAll) {
  const EndgameReport seen = coach.start("taking_opposition", view);
  auto twin = std::async(std::launch::async, [&] { return move(seen, "d4d5"); });
  const EndgameReport failed = move(seen, "d4d5");
  EXPECT_EQ(twin.get().exercise.revision, 1);
  EXPECT_EQ(move(seen, "d4d5").exercise.play.finish, failed.exercise.play.finish);
  EXPECT_EQ(test::problem_of([&] { move(seen, "d4e5"); }), "endgame.moved_on");
  EXPECT_EQ(test::problem_of([&] { move(failed, "e7d7"); }), "endgame.over");
  EXPECT_EQ(pawn_skill().record.evidence.attempts, 1);
}

TEST_F(EndgameTraining, ATakebackDoesNotMendTheResult) {
  const auto player = add_player(database, "Ann").id;
  const EndgameReport failed = move(coach.start("underpromotion", view), "c7c8q");
  const EndgameReport mated = move(move(step(failed, EndgameAction::take_back), "c7c8r"), "c8a8");
  EXPECT_EQ(mated.exercise.play.finish, endgames::Finish{endgames::Reason::checkmate});
  EXPECT_EQ(mated.exercise.play.result, endgames::Result::failed);
  EXPECT_THAT(store::reviews_of(database.read(), player),
              testing::ElementsAre(testing::Field(&library::CardReview::grade, training::Grade::failed)));
  EXPECT_EQ(test::problem_of([&] { step(mated, EndgameAction::take_back); }), "endgame.nothing_to_take_back");
}

TEST_F(EndgameTraining, AnEngineThatIsDownChangesNothing) {
  const EndgameReport seen = coach.start("taking_opposition", view);
  Application broken({.data = folder.path(), .engine = folder / "missing"});
  EXPECT_EQ(test::problem_of(
                [&] { EndgameCoach(broken).take_step(seen.exercise.id, {0, EndgameAction::move, "d4d5"}, on_day(1)); }),
            "engine.not_found");
  EXPECT_EQ(pawn_skill().record.evidence.attempts, 0);
  EXPECT_FALSE(move(seen, "d4e5").exercise.play.finish);
}

TEST_F(EndgameTraining, WorkFollowsTheFirstPlayerAndAMerge) {
  EXPECT_FALSE(solve_underpromotion(1).position.value().progress.is_mastered());
  const auto ann = add_player(database, "Ann").id;
  const auto annie = add_player(database, "Annie").id;
  EXPECT_EQ(store::cards_of(database.read(), ann, training::CardKind::endgame).size(), 1);
  EXPECT_EQ(solve_underpromotion(2, annie).position.value().progress.days_solved, 1);

  const int unmastered = pawn_skill().record.unmastered;
  merge_players(database, ann, annie);
  EXPECT_EQ(pawn_skill().record.unmastered, unmastered - 1);
  EXPECT_EQ(pawn_skill().record.evidence.attempts_solved, 2);
}

TEST_F(EndgameTraining, APositionOfOnesOwnIsPlayedButNotCounted) {
  const EndgameReport own = coach.start_from("4k3/8/8/4K3/4P3/8/8/8 b", view);
  EXPECT_EQ(own.exercise.play.goal, endgames::Goal::draw);
  EXPECT_EQ(coach.facts_of(own.exercise.play.history).best_line.at(0),
            test::move(own.exercise.play.history.start(), "Ke7"));
  EXPECT_TRUE(move(own, "e8d7").lesson);
  EXPECT_EQ(pawn_skill().record.evidence.attempts, 0);
  EXPECT_EQ(test::problem_of([&] { coach.start_from("8/4k3/8/4K3/4P3/8/8/8 b", view); }), "endgame.no_goal");
}

TEST_F(EndgameTraining, WithTablebasesVerdictsAreTheirs) {
  const auto syzygy = test::corpus_path("syzygy");
  if (!syzygy) {
    GTEST_SKIP() << "TAKEBACK_CORPUS is not set";
  }
  Application equipped({.data = folder.path(), .engine = test::engine_setting(), .syzygy = *syzygy});
  EndgameCoach exact(equipped);
  const chess::Position position = test::position("8/8/8/4k3/8/8/4B3/4K1N1 w");
  const endgames::Verdict verdict = exact.judge(position, test::move(position, "Bd3"));
  EXPECT_EQ(verdict.basis(), endgames::Basis::tablebase);
  EXPECT_EQ(verdict.after.outcome(), endgames::Outcome::win);
  EXPECT_EQ(verdict.after.score(), std::nullopt);

  const EndgameExerciseId id = exact.start("taking_opposition", view).exercise.id;
  const auto failed = exact.take_step(id, {0, EndgameAction::move, "d4d5"}, on_day(1)).exercise.play;
  EXPECT_EQ(failed.basis, endgames::Basis::tablebase);
  EXPECT_EQ(failed.result, endgames::Result::failed);
}

}  // namespace
}  // namespace takeback::app
