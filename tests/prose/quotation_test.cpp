#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "analysis/profile.hpp"
#include "base/strings.hpp"
#include "chess/fen.hpp"
#include "engine/pool.hpp"
#include "explain/explain.hpp"
#include "prose/check.hpp"
#include "support/chess.hpp"
#include "support/engines.hpp"
#include "support/paths.hpp"
#include "text/catalogue.hpp"

namespace takeback::prose {
namespace {

TEST(Quotation, EveryFixedSentenceOfTheCataloguesPasses) {
  int quoted = 0;
  for (const char* const file : {"leaks", "report", "endgames", "endgame_basics", "traps", "explain"}) {
    const std::string json = test::read_file(test::source_path("locales/en/" + std::string(file) + ".json"));
    for (const std::string_view line : base::split(json, '\n')) {
      const auto parts = base::split(line, '"');
      if (parts.size() == 5 && parts[3].ends_with('.') && parts[3].find('{') == std::string_view::npos) {
        const auto verdicts = check({.facts = {{.id = "F1", .text = std::string(parts[3])}}}, parts[3]);
        EXPECT_TRUE(all_pass(verdicts)) << corrections(verdicts);
        ++quoted;
      }
    }
  }
  EXPECT_GT(quoted, 200);
}

/// Both explanations of move `index`, if it has them.
Sheet sheet_of_move(const chess::History& history, const facts::GameFacts& facts, std::size_t index) {
  const chess::Position& position = history.position(index);
  const auto verdict = judge(history, facts, index, review::Scheme::standard, review::Book::ignore);
  const explain::Commentary commentary = explain::comment_on(history, facts, index, verdict);
  Sheet sheet{.player = position.turn(), .position = position};
  for (const auto& explanation : {commentary.why_bad, commentary.why_best}) {
    if (explanation) {
      const bool is_played = explanation->line.front() == history.moves()[index];
      sheet.facts.push_back({.id = "F",
                             .text = text::catalogue_for(text::english).paragraph(explanation->sentences),
                             .lines = {{is_played ? LineKind::played : LineKind::best, position, explanation->line}}});
    }
  }
  return sheet;
}

TEST(Quotation, TheExplanationsOfRandomGamesPassAloneAndTogether) {
  engine::Pool engines({.engine = test::engine_setting(), .jobs = 1});
  int quoted = 0;
  for (std::uint64_t seed = 1; seed <= 2; ++seed) {
    const chess::History history = test::random_history(seed, 50);
    facts::GameFacts facts;
    engines.run(engine::Priority::bulk, {}, [&](facts::Searcher& searcher) {
      facts = analysis::analyze(test::game_of(test::sans(history)), analysis::Profile::quick, searcher);
    });
    for (std::size_t index = 0; index < history.plies(); ++index) {
      const Sheet sheet = sheet_of_move(history, facts, index);
      std::string together;
      for (const Fact& fact : sheet.facts) {
        together += fact.text + ' ';
        EXPECT_EQ(corrections(check(sheet, fact.text)), "") << to_fen(history.position(index));
        ++quoted;
      }
      EXPECT_EQ(corrections(check(sheet, together)), "") << to_fen(history.position(index));
    }
  }
  EXPECT_GT(quoted, 40);
}

}  // namespace
}  // namespace takeback::prose
