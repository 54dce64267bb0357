#include "game/link.hpp"

#include <gtest/gtest.h>

namespace takeback::game {
namespace {

TEST(Link, AllSpellingsOfALichessGameAreOne) {
  for (const char* const link :
       {"https://lichess.org/aB3dE5gH", "lichess.org/aB3dE5gH/black#12", "http://de.lichess.org/aB3dE5gHwxyz",
        "https://lichess.org/embed/game/aB3dE5gH?theme=auto", "https://lichess.org/game/export/aB3dE5gH.pgn"}) {
    EXPECT_EQ(parse_game_link(link), (Origin{Site::lichess, "aB3dE5gH", "https://lichess.org/aB3dE5gH"})) << link;
  }
}

TEST(Link, ChesscomNumbersLiveAndDailyGamesApart) {
  for (const char* const link : {"https://www.chess.com/game/live/123", "chess.com/live/game/123?username=a",
                                 "https://www.chess.com/de/analysis/game/live/123", "https://www.chess.com/game/123"}) {
    EXPECT_EQ(parse_game_link(link), (Origin{Site::chesscom, "live/123", "https://www.chess.com/game/live/123"}))
        << link;
  }
  EXPECT_EQ(parse_game_link("https://www.chess.com/game/daily/123").value().id, "daily/123");
}

TEST(Link, OtherPagesAndLookalikesAreNoGames) {
  for (const char* const link : {"", "https://lichess.org/study/aB3dE5gH", "https://lichess.org/training",
                                 "https://lichess.org/@/someone", "https://notlichess.org/aB3dE5gH",
                                 "https://lichess.org.example/aB3dE5gH", "https://www.chess.com/game/live/x"}) {
    EXPECT_EQ(parse_game_link(link), std::nullopt) << link;
  }
}

TEST(Link, ASiteIsNamedWithoutAPage) {
  EXPECT_EQ(parse_site_name("Chess.com"), Site::chesscom);
  EXPECT_EQ(parse_site_name("https://lichess.org/"), Site::lichess);
  EXPECT_EQ(parse_site_name("https://lichess.org/study/aB3dE5gH"), std::nullopt);
}

}  // namespace
}  // namespace takeback::game
