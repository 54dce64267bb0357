#include <thread>

#include "app/add_game.hpp"
#include "app/sync_fixture.hpp"
#include "pgn/reader.hpp"
#include "store/accounts.hpp"
#include "support/errors.hpp"

namespace takeback::app {
namespace {

using namespace std::chrono_literals;
using game::Site;
using test::problem_of;

class Sync : public SyncFixture {
protected:
  AddedGame import(std::string_view text) {
    store::Writer writer = database.write();
    const AddedGame added = add_game(writer, pgn::read_game(text).value());
    writer.commit();
    return added;
  }
};

TEST(AccountName, IsASiteAndANameOrAProfileAddress) {
  EXPECT_EQ(parse_account_name("lichess:Alice"), (AccountName{Site::lichess, "Alice"}));
  EXPECT_EQ(parse_account_name("Chess.com:a_b-1"), (AccountName{Site::chesscom, "a_b-1"}));
  EXPECT_EQ(parse_account_name("https://lichess.org/@/Alice/all"), (AccountName{Site::lichess, "Alice"}));
  EXPECT_EQ(parse_account_name("www.chess.com/member/Bob?ref=1"), (AccountName{Site::chesscom, "Bob"}));
  EXPECT_EQ(problem_of([] { parse_account_name("alice"); }), "sync.bad_account");
  EXPECT_EQ(problem_of([] { parse_account_name("fics:alice"); }), "sync.bad_account");
  EXPECT_EQ(problem_of([] { parse_account_name("lichess:"); }), "sync.bad_username");
}

TEST_F(Sync, ANameIsAllItTakes) {
  const library::Account account = add("lichess:alice");
  EXPECT_EQ(account.username, "Alice");
  EXPECT_EQ(sync(account.id).games.imported, 5);
  const library::Player player = get_player(database, account.player);
  EXPECT_EQ(player.name, "Alice");
  EXPECT_EQ(player.games, 5);
  EXPECT_EQ(player.accounts.at(0).last_sync.value().imported, 5);
  EXPECT_FALSE(player.accounts.at(0).last_sync->problem);
}

TEST_F(Sync, AnAccountIsAddedOnceAndGoesToItsOwner) {
  const library::Account first = add("lichess:alice");
  EXPECT_EQ(add("lichess:ALICE").id, first.id);
  EXPECT_EQ(add("chesscom:alice").player, first.player);
  EXPECT_EQ(add("chesscom:bob", first.player).player, first.player);
  EXPECT_EQ(get_player(database, add("chesscom:bob", "Robert").player).name, "Robert");
}

TEST_F(Sync, AnAccountThatCannotBeFoundLeavesNothingBehind) {
  EXPECT_EQ(problem_of([&] { add("lichess:nobody", "Somebody"); }), "sync.unknown_user");
  EXPECT_EQ(problem_of([&] { add("lichess:alice", library::PlayerId{7}); }), "player.unknown");
  EXPECT_TRUE(list_players(database).empty());
}

TEST_F(Sync, TheOutcomeSaysWhatCameAndWhyItStopped) {
  const library::AccountId id = add("chesscom:alice").id;
  stand_in::add_sample(sites, Site::chesscom, 6, R"({"rules":"bughouse"})");
  sites.inject("2024/01", stand_in::answer_with(403));
  const SyncReport report = sync(id);
  ASSERT_EQ(report.games.skipped.size(), 1U);
  EXPECT_EQ(report.games.skipped[0].file, "https://www.chess.com/game/live/6");
  const library::SyncOutcome outcome = stored(id).last_sync.value();
  EXPECT_EQ(outcome.imported, 2);
  EXPECT_EQ(outcome.skipped, 1);
  EXPECT_EQ(outcome.problem.value().key, "sync.refused");

  EXPECT_EQ(sync(id).games.imported, 3);
  EXPECT_FALSE(stored(id).last_sync->problem);
}

TEST_F(Sync, ACutSyncThatIsRepeatedStoresEachGameOnce) {
  for (const std::string_view name : {"lichess:alice", "chesscom:alice"}) {
    for (std::size_t cut = 0; cut < 2'500; cut += 211) {
      const library::AccountId id = add(name).id;
      sites.go_down_after(cut, stand_in::Ending::cut);
      const SyncReport before = sync(id);
      sites.recover();
      const SyncReport after = sync(id);
      EXPECT_EQ(before.games.imported + after.games.imported, 5) << name << " cut after " << cut;
      EXPECT_EQ(after.games.duplicates, 0);
      EXPECT_EQ(games(), 5);
      remove_account(database, id, AccountGames::remove);
    }
  }
}

TEST_F(Sync, AGameFromAFileGainsClocksAndEvaluationsAndKeepsItsComment) {
  const AddedGame from_file = import(R"([Site "https://lichess.org/g0000006"] 1. e4 {my idea} e5 1-0)");
  stand_in::add_sample(sites, Site::lichess, 6,
                       R"({"moves":"e4 e5","clocks":[18003,18003],"analysis":[{"eval":20},{"eval":25}]})");
  const SyncReport report = sync(add("lichess:alice").id);
  EXPECT_EQ(report.games.imported, 5);
  EXPECT_EQ(report.games.enriched, 1);
  const game::Game game = store::load_game(database.read(), from_file.id).value();
  EXPECT_EQ(game.plies[0].comment, "my idea");
  EXPECT_EQ(game.plies[1].clock, 180'030ms);
  EXPECT_TRUE(game.has_evals());
}

TEST_F(Sync, APoorerFileTakesNothingFromASyncedGame) {
  stand_in::add_sample(sites, Site::lichess, 6, R"({"moves":"e4 e5","clocks":[18003,18003]})");
  sync(add("lichess:alice").id);
  const AddedGame again = import(R"([White "Bob"] [Black "Alice"] [Date "2024.03.01"] 1. e4 {[%clk 0:03:00]} e5 1-0)");
  EXPECT_EQ(again.arrival, Arrival::duplicate);
  EXPECT_EQ(store::load_game(database.read(), again.id)->plies[0].clock, 180'030ms);
}

TEST_F(Sync, TwoGamesWithTheSameMovesAreTwo) {
  stand_in::add_sample(sites, Site::lichess, 1, R"({"id":"rematch1"})");
  EXPECT_EQ(sync(add("lichess:alice").id).games.imported, 6);
}

TEST_F(Sync, AGameBetweenTwoAccountsIsOne) {
  sync(add("chesscom:alice").id);
  const library::AccountId bob = add("chesscom:bob").id;
  EXPECT_EQ(sync(bob).games.duplicates, 5);
  EXPECT_EQ(stored(bob).games, 5);
  EXPECT_EQ(games(), 5);
}

TEST_F(Sync, ARenamedAccountKeepsItsOldGames) {
  const library::Account account = add("chesscom:alice");
  sync(account.id);
  sites.chesscom()->rename("Alice", "Alicia");
  game::Game later = stand_in::sample_game(7);
  later.header.players.white.name = "Alicia";
  sites.chesscom()->add_games(stand_in::chesscom_json(later, 7));
  EXPECT_EQ(sync(account.id).games.imported, 1);
  EXPECT_EQ(stored(account.id).username, "Alicia");
  EXPECT_EQ(get_player(database, account.player).games, 6);
}

TEST_F(Sync, AnAccountThatIsRemovedMeanwhileGetsNoMoreGames) {
  const library::AccountId id = add("chesscom:alice").id;
  const auto remove = [&](const auto&... /*progress*/) { remove_account(database, id, AccountGames::remove); };
  const SyncReport report = sync_account(database, settings, id, {.caller = caller, .on_progress = remove});
  EXPECT_EQ(report.problem.value().key, "sync.account_removed");
  EXPECT_EQ(games(), 0);
}

TEST_F(Sync, TwoSyncsOfOneAccountTakeTurns) {
  const library::AccountId id = add("lichess:alice").id;
  sites.set_pace(10ms);
  SyncReport other;
  std::jthread thread([&] { other = sync(id); });
  const SyncReport own = sync(id);
  thread.join();
  EXPECT_EQ(own.games.imported + other.games.imported, 5);
  EXPECT_EQ(own.games.duplicates + other.games.duplicates, 0);
}

TEST_F(Sync, TheTokenGoesToLichessAlone) {
  settings.lichess_token = stand_in::LichessSite::valid_token;
  sync(add("lichess:alice").id);
  sync(add("chesscom:alice").id);
  for (const stand_in::Served& served : sites.take_log()) {
    EXPECT_EQ(served.request.header("authorization").empty(), served.request.path.starts_with("/pub/"));
  }
}

}  // namespace
}  // namespace takeback::app
