#include "app/sync_links.hpp"

#include "app/sync_fixture.hpp"

namespace takeback::app {
namespace {

using testing::ElementsAre;

class LinkedGames : public SyncFixture {
protected:
  /// The number and moves of each game, and then the key of each problem.
  std::vector<std::string> read(std::string_view text) {
    std::vector<std::string> found;
    const auto on_game = [&](const FoundGame& game) {
      found.push_back(std::to_string(game.number) + " " + (game.game ? test::sans(game.game->history()) : "skipped"));
    };
    for (const InputProblem& problem : read_linked_games(parse_links(text).value(), settings, on_game, caller)) {
      found.push_back(problem.error.message().key);
    }
    return found;
  }
};

TEST(PastedLinks, AreTextThatHoldsNothingElse) {
  EXPECT_THAT(parse_links(" https://lichess.org/g0000001\r\nlichess.org/study/study001\n").value(),
              ElementsAre("https://lichess.org/g0000001", "lichess.org/study/study001"));
  EXPECT_FALSE(parse_links("https://lichess.org/g0000001 1. e4 e5"));
  EXPECT_FALSE(parse_links("https://example.org/g0000001"));
  EXPECT_FALSE(parse_links(" "));
}

TEST_F(LinkedGames, AStudyGivesEachChapterWithoutItsSideLines) {
  sites.lichess()->add_chapter("study001", "chapter1", "[ChapterName \"One\"]\n\n1. e4 (1. d4) e5 *");
  sites.lichess()->add_chapter("study001", "chapter2", "[ChapterName \"Empty\"]\n\n*");
  sites.lichess()->add_chapter("study001", "chapter3", "[ChapterName \"Three\"]\n\n1. c4 *");
  EXPECT_THAT(read("https://lichess.org/study/study001"), ElementsAre("1 e4 e5", "2 skipped", "3 c4"));
  EXPECT_THAT(read("https://lichess.org/study/study001/chapter3"), ElementsAre("1 c4"));
}

TEST_F(LinkedGames, ABadLinkKeepsNoOtherBack) {
  stand_in::add_sample(sites, game::Site::lichess, 1, R"({"moves":"d4 d5"})");
  EXPECT_THAT(read("lichess.org/g0000099 https://www.chess.com/game/live/1 lichess.org/g0000001/black"),
              ElementsAre("1 d4 d5", "sync.unknown_game", "sync.chesscom_link"));
}

TEST_F(LinkedGames, BeingOfflineIsSaidOnce) {
  const stand_in::ClosedPort nowhere;
  settings.lichess_url = nowhere.url();
  EXPECT_THAT(read("lichess.org/g0000001 lichess.org/g0000002"), ElementsAre("sync.offline"));
}

}  // namespace
}  // namespace takeback::app
