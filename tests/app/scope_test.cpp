#include "app/scope.hpp"

#include <vector>

#include "app/library_fixture.hpp"
#include "store/scope.hpp"

namespace takeback::app {
namespace {

using testing::ElementsAre;

class Scopes : public LibraryFixture {
protected:
  Scopes() {
    import_pgn(pgn_of("Ann", "Bob", "1. e4 1-0",
                      "[Date \"2024.01.31\"]\n[Event \"Rated Blitz game\"]\n[BlackElo \"1400\"]\n"
                      "[Site \"https://lichess.org/abcdefgh\"]\n[TimeControl \"180+2\"]\n") +
                   pgn_of("BOB", "Ann", "1. d4 0-1",
                          "[Date \"2024.02.01\"]\n[Event \"Casual Rapid game\"]\n[WhiteElo \"1500\"]\n"
                          "[BlackElo \"1450\"]\n") +
                   pgn_of("Ann", "Cy", "1. c4 *", "[Date \"2023.12.01\"]\n[WhiteElo \"1450\"]\n[BlackElo \"1600\"]\n") +
                   pgn_of("Cy", "Ann", "1. f4 1-0"),
               "Ann");
  }

  std::vector<int> ids(const library::Scope& scope) {
    const store::Reader reader = database.read();
    std::vector<int> found;
    for (const store::ScopedGame& game : store::games_in(reader, resolve_scope(reader, scope).scope)) {
      found.push_back(static_cast<int>(game.id));
    }
    return found;
  }
};

TEST_F(Scopes, AreTheFirstPlayersGamesNewestFirstAndUndatedLast) { EXPECT_THAT(ids({}), ElementsAre(2, 1, 3, 4)); }

TEST_F(Scopes, EachFilterIncludesItsBounds) {
  EXPECT_THAT(ids({.from = game::Date::parse("2024-01-31")}), ElementsAre(2, 1));
  EXPECT_THAT(ids({.to = game::Date::parse("2024-01-31")}), ElementsAre(1, 3));
  EXPECT_THAT(ids({.time_class = game::TimeClass::blitz}), ElementsAre(1));
  EXPECT_THAT(ids({.color = chess::Color::black}), ElementsAre(2, 4));
  EXPECT_THAT(ids({.rated = true}), ElementsAre(1, 3));
  EXPECT_THAT(ids({.rated = false}), ElementsAre(2, 4));
  EXPECT_THAT(ids({.min_rating = 1500}), ElementsAre(2, 3));
  EXPECT_THAT(ids({.max_rating = 1500}), ElementsAre(2, 1));
}

TEST_F(Scopes, TheLastGamesAreCountedAfterTheOtherFilters) {
  EXPECT_THAT(ids({.color = chess::Color::white, .last = 1}), ElementsAre(1));
}

TEST_F(Scopes, AnOpponentsNameGivesTheirSideOfTheGames) {
  EXPECT_THAT(ids({.name = "bob", .color = chess::Color::white}), ElementsAre(2));
  EXPECT_EQ(resolve_scope(database.read(), {.name = "cy"}).name, "Cy");
  EXPECT_TRUE(resolve_scope(database.read(), {.name = "ann"}).scope.player);
}

TEST_F(Scopes, RefuseAStrangerAndReversedRanges) {
  EXPECT_THROW(ids({.name = "Dee"}), base::Error);
  EXPECT_THROW(ids({.from = game::Date::parse("2025"), .to = game::Date::parse("2024")}), base::Error);
  EXPECT_THROW(ids({.min_rating = 2, .max_rating = 1}), base::Error);
}

}  // namespace
}  // namespace takeback::app
