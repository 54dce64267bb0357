// The worked cases of docs/labels.md, judged from Stockfish's own facts.
#include <gmock/gmock.h>

#include "analysis/profile.hpp"
#include "engine/pool.hpp"
#include "review/review.hpp"
#include "support/chess.hpp"
#include "support/engines.hpp"

namespace takeback::review {
namespace {

ReviewedMove judged_by_engine(const chess::History& history) {
  engine::Pool engines({.engine = test::engine_setting(), .jobs = 1});
  facts::GameFacts facts;
  engines.run(engine::Priority::bulk, {}, [&](facts::Searcher& searcher) {
    facts = analysis::analyze_last_move(history, analysis::MoveEffort::explanation, searcher);
  });
  return review_move(history, facts, history.plies() - 1, Scheme::standard);
}

std::string_view label_by_engine(std::string_view fen, std::string_view move) {
  return base::name_of(judged_by_engine(test::history(move, test::position(fen))).verdict.value().label);
}

TEST(WithStockfish, TheKingsWalkInTheFriedLiverIsGreat) {
  EXPECT_EQ(label_by_engine("r1bq1b1r/ppp2kpp/2n5/3np3/2B5/5Q2/PPPP1PPP/RNB1K2R b KQ - 1 7", "Ke6"), "great");
}

TEST(WithStockfish, TheGreekGiftIsBrilliant) {
  EXPECT_EQ(label_by_engine("r1bq1rk1/ppppbppp/2n1p3/3nP3/3P3P/3B1N2/PPP2PP1/RNBQK2R w KQ - 1 7", "Bxh7+"),
            "brilliant");
}

TEST(WithStockfish, TakingLegalsQueenIsABlunder) {
  const auto game =
      test::history("Bxd1", test::position("rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P1b1/2N5/PPPP1PPP/R1BQK2R b KQkq - 0 5"));
  const ReviewedMove move = judged_by_engine(game);
  EXPECT_EQ(move.verdict.value().label, Label::blunder);
  EXPECT_EQ(test::sans(chess::History(game.current(), move.reply_line)), "Bxf7+ Ke7 Nd5#");
}

TEST(WithStockfish, AQueeningThatStalematesMissesTheMate) {
  const ReviewedMove move = judged_by_engine(test::history("f1=Q", test::position("8/8/8/8/8/5k2/5p1K/8 b")));
  EXPECT_EQ(move.verdict.value().label, Label::blunder);
  EXPECT_TRUE(move.verdict.value().missed_mate);
  EXPECT_EQ(move.best().value().promotion(), chess::Role::rook);
}

TEST(WithStockfish, AQuietMoveThatLetsTheFiftyRunOutIsAnError) {
  // Whatever Black answers is the hundredth ply.
  EXPECT_THAT(label_by_engine("7k/8/8/8/8/8/RP6/K7 w - - 98 80", "Ra3"), testing::AnyOf("missed_win", "blunder"));
}

}  // namespace
}  // namespace takeback::review
