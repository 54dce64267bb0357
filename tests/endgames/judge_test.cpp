// The judge with an engine whose scores the test dictates.
#include "endgames/judge.hpp"

#include <functional>

#include "endgames/sitting.hpp"
#include "support/facts.hpp"

namespace takeback::endgames {
namespace {

using chess::Color;
using test::cp;

constexpr std::string_view five_men = "4k3/7R/8/3KP3/8/8/8/r7 w";

/// It plays the first move that it may, with a score for White.
class DictatedEngine final : public facts::Searcher {
public:
  facts::SearchResult search(const facts::SearchRequest& request) override {
    const chess::History history(request.start, request.moves);
    const chess::Move move = request.only.empty() ? history.current().legal_moves()[0] : request.only.front();
    return {.lines = {{{Color::white, score(request)}, {move}}}, .depth = 1, .tablebase_hits = hits};
  }
  void forget() override {}

  std::function<chess::RelativeScore(const facts::SearchRequest&)> score;
  std::uint64_t hits = 0;
};

class Dictated : public testing::Test {
protected:
  Assessment assess(int centipawns, Color side = Color::white) {
    engine.score = [=](const auto& /*request*/) { return cp(centipawns); };
    return judge.assess(exercise.history, side, Effort::quick);
  }
  void play_first_move() { play(exercise, exercise.history.current().legal_moves()[0], judge); }

  DictatedEngine engine;
  Solver solver;
  Judge judge{engine, solver, 5};
  Exercise exercise{.history = chess::History(test::position(five_men))};
};

TEST_F(Dictated, ATablebaseScoreIsAResultAndNoNumber) {
  engine.hits = 100;
  for (const int win : {20'000, 19'950, 8'796}) {
    const Assessment worth = assess(win, Color::black);
    EXPECT_EQ(worth.basis(), Basis::tablebase);
    EXPECT_EQ(worth.outcome(), Outcome::loss);
    EXPECT_EQ(worth.score(), std::nullopt);
  }
  // A win that the fifty-move rule takes away.
  EXPECT_EQ(assess(25).outcome(), Outcome::draw);
}

TEST_F(Dictated, WithoutAHitForEveryMoveAResultIsNotExact) {
  engine.hits = 2;
  EXPECT_EQ(assess(25).basis(), Basis::search);
  EXPECT_EQ(assess(25).score(), cp(25));
  EXPECT_EQ(assess(19'990).outcome(), Outcome::win);
  EXPECT_EQ(assess(19'990).score(), std::nullopt);
}

TEST_F(Dictated, AShallowScoreFailsNobody) {
  engine.score = [](const auto& request) {
    return cp(request.nodes == static_cast<std::uint64_t>(Effort::deep) ? 300 : 0);
  };
  play_first_move();
  EXPECT_FALSE(exercise.finish);
}

TEST_F(Dictated, AWinThatFadesIsTakenBackToWhereItWasLastSure) {
  engine.score = [](const auto& request) {
    return cp(std::array{300, 300, 300, 150, 150, 50}.at(std::min<std::size_t>(request.moves.size(), 5)));
  };
  play_first_move();
  EXPECT_FALSE(exercise.is_in_doubt());
  play_first_move();
  EXPECT_TRUE(exercise.is_in_doubt());
  play_first_move();
  const Fault& fault = exercise.finish.value().fault.value();
  EXPECT_EQ(fault.index, 2);
  EXPECT_FALSE(fault.refutation);
  EXPECT_EQ(exercise.result, Result::failed);
}

TEST_F(Dictated, AGoalThatWasNeverThereCountsForNothing) {
  engine.score = [](const auto& /*request*/) { return cp(20); };
  play_first_move();
  EXPECT_EQ(exercise.finish, Finish{Reason::withdrawn});
  EXPECT_EQ(exercise.result, std::nullopt);
}

TEST(Grip, IsInDoubtBetweenTheScoresOfTwoResults) {
  EXPECT_EQ(grip_on(Goal::win, cp(200)), Grip::firm);
  EXPECT_EQ(grip_on(Goal::win, cp(199)), Grip::doubtful);
  EXPECT_EQ(grip_on(Goal::win, cp(76)), Grip::doubtful);
  EXPECT_EQ(grip_on(Goal::win, cp(75)), Grip::gone);
  EXPECT_EQ(grip_on(Goal::draw, cp(120)), Grip::firm);
  EXPECT_EQ(grip_on(Goal::draw, cp(-75)), Grip::firm);
  EXPECT_EQ(grip_on(Goal::draw, cp(-199)), Grip::doubtful);
  EXPECT_EQ(grip_on(Goal::draw, cp(-200)), Grip::gone);
}

}  // namespace
}  // namespace takeback::endgames
