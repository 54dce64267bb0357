#include <gmock/gmock.h>

#include "openings/book.hpp"
#include "pgn/reader.hpp"
#include "support/paths.hpp"

namespace takeback::openings {
namespace {

TEST(Names, FamiliesAgreeWithLichessOnRealGames) {
  const auto path = test::corpus_path("games/a-lichess-analysed.pgn");
  if (!path) {
    GTEST_SKIP() << "needs TAKEBACK_CORPUS";
  }
  const std::string text = test::read_file(*path);
  pgn::Reader reader{std::string_view(text)};
  int games = 0;
  int agreeing = 0;
  while (const auto read = reader.next()) {
    const game::Game& game = read->value();
    const auto opening = opening_of(game);
    ++games;
    agreeing += opening && family_of(opening->name) == family_of(game.tag("Opening").value()) ? 1 : 0;
  }
  RecordProperty("agreeing", agreeing);
  ASSERT_EQ(games, 673);
  EXPECT_GE(100 * agreeing, 93 * games);
}

}  // namespace
}  // namespace takeback::openings
