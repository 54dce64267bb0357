#include "app/library_fixture.hpp"
#include "store/query.hpp"

namespace takeback::app {
namespace {

using test::problem_of;

class Deriving : public LibraryFixture {
protected:
  Deriving() { import_pgn(pgn_of("Doe", "Roe", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0")); }

  library::GameSummary listed(review::Scheme scheme = review::Scheme::standard) {
    return list_games(database, {.scheme = scheme}).games.at(0);
  }
};

TEST_F(Deriving, TheListAgreesWithTheReviewInEveryScheme) {
  analyze(first_game);
  for (const review::Scheme scheme : base::all_values<review::Scheme>()) {
    EXPECT_EQ(listed(scheme).performance, review(first_game, {.scheme = scheme}).summary.performance);
    EXPECT_EQ(listed(scheme).performance.black.errors, 1);
  }
}

TEST_F(Deriving, AQuickPassAfterADeepOneDoesNotReplaceIt) {
  analyze(first_game, analysis::Profile::standard);
  analyze(first_game, analysis::Profile::quick);
  const auto profile_in = [](const library::GameSummary& game) {
    return game.analysis.value_or(library::Provenance()).profile;
  };
  EXPECT_EQ(profile_in(listed()), analysis::Profile::standard);
  EXPECT_EQ(profile_in(review(first_game, {.profile = analysis::Profile::quick}).summary), analysis::Profile::quick);
}

TEST_F(Deriving, ANewStepIsBackfilledOnceFromTheStoredFacts) {
  analyze(first_game);
  const auto count_positions = [](library::Derivation& work) {
    work.result.opening = {"X00", std::to_string(work.facts->positions.size())};
  };
  const library::Pipeline later({{.name = "count", .version = 1, .run = count_positions}});
  EXPECT_EQ(backfill(database, {}, later), 1);
  EXPECT_EQ(listed().opening, (library::OpeningName{"X00", "8"}));
  EXPECT_EQ(backfill(database, {}, later), 0);
}

TEST_F(Deriving, ABackfillThatIsStoppedKeepsItsWholeBatches) {
  std::string more;
  for (int number = 2; number <= 150; ++number) {
    more += pgn_of("Doe", "Opponent " + std::to_string(number), "1. e4 e5 1-0");
  }
  import_pgn(more);
  const library::Pipeline later({{.name = "nothing", .version = 1, .run = [](library::Derivation& /*work*/) {}}});
  std::stop_source stop;
  const auto stop_at_game_120 = [&](int done, int total) {
    EXPECT_EQ(total, 150);
    if (done == 120) {
      stop.request_stop();
    }
  };
  EXPECT_EQ(problem_of([&] { backfill(database, {.stop = stop.get_token(), .on_deriving = stop_at_game_120}, later); }),
            "work.stopped");
  EXPECT_EQ(backfill(database, {}, later), 50);
}

TEST_F(Deriving, WhatIsDerivedComesBackWithoutAnEngine) {
  analyze(first_game);
  const auto before = listed().performance;
  {
    store::Writer writer = database.write();
    store::execute(writer, "DELETE FROM derived");
    writer.commit();
  }
  ASSERT_NE(listed().performance, before);
  const Application reopened({.data = folder.path(), .engine = folder / "no-engine"});
  EXPECT_EQ(listed().performance, before);
}

TEST_F(Deriving, NotesOutliveAnAnalysisAndBlankTextRemovesOne) {
  set_note(database, first_game, {6, "Too fast."});
  set_note(database, first_game, {0, "Tired."});
  analyze(first_game);
  set_note(database, first_game, {0, " "});
  EXPECT_THAT(review(first_game).notes, testing::ElementsAre(library::Note{6, "Too fast."}));
  EXPECT_EQ(problem_of([&] { set_note(database, first_game, {8, "After the end."}); }), "note.unknown_ply");
  EXPECT_EQ(problem_of([&] { set_note(database, library::GameId{2}, {0, "Elsewhere."}); }), "game.unknown");
}

}  // namespace
}  // namespace takeback::app
