#include "app/library_fixture.hpp"
#include "app/players.hpp"

namespace takeback::app {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Importing : public LibraryFixture {
protected:
  static constexpr std::string_view link = "[Site \"https://lichess.org/abcd1234\"]";

  std::string owner_after(const std::string& text, std::optional<std::string> player = std::nullopt) {
    const auto owner = import_pgn(text, std::move(player)).attribution.player;
    return owner ? owner->name : "nobody";
  }
};

TEST_F(Importing, AKnownGameGainsClocksAndKeepsItsAnalysisAndNotes) {
  import_pgn(pgn_of("Doe", "Roe", "1. e4 e5 1-0"));
  analyze(first_game, analysis::Profile::quick);
  set_note(database, first_game, {1, "My usual."});

  const ImportReport report = import_pgn(pgn_of("Doe", "Roe", "1. e4 {[%clk 0:03:00]} e5 1-0", link));
  EXPECT_EQ(std::tuple(report.imported, report.duplicates, report.enriched), std::tuple(0, 1, 1));
  const GameReview kept = review(find_game(database, "https://lichess.org/abcd1234/black"));
  EXPECT_TRUE(kept.game.has_clocks());
  EXPECT_TRUE(kept.facts);
  EXPECT_THAT(kept.notes, ElementsAre(library::Note{1, "My usual."}));
}

TEST_F(Importing, AnUnfinishedGameGoesOnAndLosesOnlyItsAnalysis) {
  import_pgn(pgn_of("Doe", "Roe", "1. e4 e5 *", link));
  const game::Game unfinished = review(first_game).game;
  analyze(first_game, analysis::Profile::quick);

  EXPECT_EQ(import_pgn(pgn_of("Doe", "Roe", "1. e4 e5 2. Nf3 1-0", link)).enriched, 1);
  EXPECT_THAT(review(first_game).game.plies, SizeIs(3));
  EXPECT_FALSE(record_analysis(database, first_game, unfinished, {.facts = analysis::imported_facts(unfinished)}));
  EXPECT_FALSE(list_games(database, {}).games.at(0).analysis);
}

TEST_F(Importing, TheSameMovesInTwoGamesAreTwoGames) {
  const std::string games = pgn_of("Doe", "Roe", "1. e4 1-0", link) +
                            pgn_of("Doe", "Roe", "1. e4 1-0", "[Site \"https://lichess.org/efgh5678\"]") +
                            pgn_of("Doe", "Poe", "1. e4 1-0");
  EXPECT_EQ(import_pgn(games).imported, 3);
  EXPECT_EQ(import_pgn(games).duplicates, 3);
}

TEST_F(Importing, AMuchPlayedMiniatureIsStillKnownAgain) {
  std::string games;
  for (int opponent = 0; opponent < 200; ++opponent) {
    games += pgn_of("Doe", "Guest" + std::to_string(opponent), "1. f3 e5 2. g4 Qh4# 0-1");
  }
  EXPECT_EQ(import_pgn(games).imported, 200);
  EXPECT_EQ(import_pgn(games).imported, 0);
}

TEST_F(Importing, CountsEverySkipAndListsTheFirst) {
  std::string games = pgn_of("Doe", "Roe", "1. e4 *");
  for (std::size_t count = 0; count <= Importer::max_listed_skips; ++count) {
    games += pgn_of("Doe", "Roe", "1. e5 *");
  }
  const ImportReport report = import_pgn(games);
  EXPECT_EQ(report.imported, 1);
  EXPECT_EQ(report.skipped_count, Importer::max_listed_skips + 1);
  EXPECT_THAT(report.skipped, SizeIs(Importer::max_listed_skips));
}

TEST_F(Importing, TheMostFrequentPersonGetsTheGamesUnderEverySpelling) {
  EXPECT_EQ(owner_after(pgn_of("Doe, Jane", "Roe", "1. e4 *") + pgn_of("Poe", "Doe, Jane", "1. d4 *") +
                        pgn_of("Jane Doe", "Moe", "1. c4 *") + pgn_of("Loe", "doe,J", "1. f4 *")),
            "Doe, Jane");
  EXPECT_EQ(list_players(database).at(0).games, 4);
}

TEST_F(Importing, OneGameIsUnclearUntilOneOfItsSidesIsKnown) {
  const ImportReport report = import_pgn(pgn_of("Doe", "Roe", "1. e4 *"));
  EXPECT_FALSE(report.attribution.player);
  EXPECT_THAT(report.attribution.candidates, SizeIs(2));
  EXPECT_THAT(list_players(database), IsEmpty());

  EXPECT_EQ(owner_after(pgn_of("Doe", "Roe", "1. e4 *"), "roe"), "Roe");
  EXPECT_EQ(review(first_game).summary.player_color, chess::Color::black);
  EXPECT_EQ(owner_after(pgn_of("Poe", "Roe", "1. d4 *")), "Roe");
}

TEST_F(Importing, AKnownPlayerCanBringANewNameButNotAnothersName) {
  add_player(database, "Jane");
  add_player(database, "Rick");
  const std::string games = pgn_of("knight_owl", "Poe", "1. e4 *") + pgn_of("Moe", "knight_owl", "1. d4 *");
  EXPECT_EQ(owner_after(games, "Jane"), "Jane");
  EXPECT_EQ(owner_after(games, "Rick"), "nobody");
  EXPECT_EQ(owner_after(games), "Jane");
}

}  // namespace
}  // namespace takeback::app
