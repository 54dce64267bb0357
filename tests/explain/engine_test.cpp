#include <set>

#include <gmock/gmock.h>

#include "analysis/profile.hpp"
#include "engine/pool.hpp"
#include "support/chess.hpp"
#include "support/engines.hpp"
#include "told.hpp"

namespace takeback::explain {
namespace {

test::AnalysedGame analysed_by_engine(const chess::History& history, engine::Pool& engines) {
  game::Game game{.start = history.start()};
  for (const chess::Move move : history.moves()) {
    game.plies.push_back({.move = move});
  }
  test::AnalysedGame analysed{.history = history};
  engines.run(engine::Priority::bulk, {}, [&](facts::Searcher& searcher) {
    analysed.facts = analysis::analyze(game, analysis::Profile::quick, searcher);
  });
  return analysed;
}

// Random moves make every kind of error, in positions that nobody wrote a rule for.
TEST(WithStockfish, EveryErrorOfRandomGamesGetsTwoTrueExplanations) {
  engine::Pool engines({.engine = test::engine_setting(), .jobs = 1});
  std::set<std::string> causes;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const chess::Position start = seed % 2 == 0 ? test::random_chess960_start(seed) : chess::Position();
    const auto game = analysed_by_engine(test::random_history(seed, 60, start), engines);
    for (std::size_t index = 0; index < game.history.plies(); ++index) {
      const auto verdict = judge(game.history, game.facts, index, review::Scheme::standard, review::Book::ignore);
      const Told comment = checked_commentary(game, index);
      if (verdict && (is_error(verdict->label) || verdict->label == review::Label::inaccuracy)) {
        EXPECT_FALSE(comment.why_bad.empty() || comment.why_best.empty()) << test::sans(game.history.first(index + 1));
        causes.insert(comment.cause);
      }
    }
  }
  EXPECT_THAT(causes, testing::IsSupersetOf({"hung_piece", "ignored_threat", "missed_tactic", "positional"}));
}

}  // namespace
}  // namespace takeback::explain
