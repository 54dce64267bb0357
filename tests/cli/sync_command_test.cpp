#include <csignal>

#include "cli/program_run.hpp"
#include "stand_in/samples.hpp"
#include "store/games.hpp"
#include "support/engines.hpp"

namespace takeback::cli {
namespace {

using game::Site;
using test::Outcome;
using test::Words;
using testing::HasSubstr;

class SyncCommand : public test::ProgramTest {
protected:
  static constexpr int games_per_site = 40;

  SyncCommand() {
    for (const Site site : base::all_values<Site>()) {
      stand_in::add_samples(sites, site, 1, games_per_site);
    }
  }

  int games() { return store::count_games(database.read()); }

  /// Syncs from a site that hangs after a few games, and sends the signal as soon as the first of them are stored.
  Outcome sync_until(int signal, const std::string& account) {
    const int before = games();
    sites.go_down_after(3'000, stand_in::Ending::stall);
    test::ProgramRun program(on_library({"sync", account}), urls);
    EXPECT_TRUE(test::eventually([&] { return games() > before; }));
    program.send(signal);
    Outcome outcome = program.wait();
    sites.recover();
    return outcome;
  }

  stand_in::StandIn sites;
  Words urls{"TAKEBACK_LICHESS_URL=" + sites.url(), "TAKEBACK_CHESSCOM_URL=" + sites.url_of_chesscom()};
  store::Database database{data()};
};

TEST_F(SyncCommand, AddsAccountsAndLaterFetchesWhatIsNewForAll) {
  const Outcome first = run({"sync", "lichess:alice", "chesscom:bob", "--player", "Jane", "--max", "3"}, urls);
  EXPECT_EQ(first.exit_code, 0) << first.err;
  EXPECT_THAT(first.out, HasSubstr("lichess:Alice: 3 new games"));
  EXPECT_THAT(first.out, HasSubstr("chesscom:Bob: 3 new games"));

  const auto rest = run({"sync", "--player", "Jane", "--json"}, urls).json();
  EXPECT_EQ(rest["imported"], 2 * (games_per_site - 3));
  EXPECT_EQ(rest["accounts"][1]["username"], "Bob");
  EXPECT_EQ(run({"sync", "--json"}, urls).json()["imported"], 0);
}

TEST_F(SyncCommand, AnAccountThatFailsKeepsNoOtherBack) {
  sites.chesscom()->close_account("Gone");
  const Outcome outcome = run({"sync", "lichess:nobody", "chesscom:gone", "lichess:alice", "--json"}, urls);
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("Lichess has no user called nobody"));
  EXPECT_THAT(outcome.err, HasSubstr("is closed"));
  EXPECT_EQ(outcome.json()["accounts"][1]["problem"]["key"], "sync.closed_account");
  EXPECT_EQ(games(), games_per_site);
}

TEST_F(SyncCommand, SkippedGamesAreNamedAndNoFailure) {
  stand_in::add_sample(sites, Site::lichess, 1, R"({"variant":"atomic"})");
  const Outcome outcome = run({"sync", "lichess:alice", "--json"}, urls);
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_THAT(outcome.err, HasSubstr("https://lichess.org/g0000001"));
  EXPECT_EQ(outcome.json()["skipped"][0]["reason"], "unsupported_variant");
}

TEST_F(SyncCommand, WrongUsageAsksNoSite) {
  EXPECT_EQ(run({"sync", "lichess:alice", "bob"}, urls).exit_code, 2);
  EXPECT_EQ(run({"sync", "lichess:alice", "--max", "0"}, urls).exit_code, 2);
  EXPECT_THAT(run({"sync"}, urls).err, HasSubstr("takeback sync lichess:NAME"));
  EXPECT_TRUE(sites.take_log().empty());
}

TEST_F(SyncCommand, AKilledSyncThatIsRepeatedEndsWithEachGameOnce) {
  for (const std::string account : {"lichess:alice", "chesscom:alice"}) {
    const int at_start = games();
    // A third round could fetch all that is left before the signal arrives.
    for (int round = 0; round < 2; ++round) {
      ASSERT_EQ(sync_until(SIGKILL, account).exit_code, -SIGKILL);
    }
    const int kept = games() - at_start;
    const auto rest = run({"sync", account, "--json"}, urls).json();
    EXPECT_GT(rest["imported"], 0);
    EXPECT_EQ(rest["imported"], games_per_site - kept);
    EXPECT_EQ(rest["duplicates"], 0);
  }
}

TEST_F(SyncCommand, CtrlCSaysWhatWasKept) {
  const Outcome outcome = sync_until(SIGINT, "lichess:alice");
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.out, HasSubstr(": " + std::to_string(games()) + " new game"));
  EXPECT_THAT(outcome.err, HasSubstr("stopped"));
}

TEST_F(SyncCommand, AGameByLinkByFileAndBySyncIsOne) {
  const std::string export_file = file("game.ndjson", stand_in::lichess_json(stand_in::sample_game(2), 2));
  EXPECT_EQ(run({"import", "https://lichess.org/g0000001", export_file, "--json"}, urls).json()["imported"], 2);
  EXPECT_EQ(run({"sync", "lichess:alice", "--json"}, urls).json()["duplicates"], 2);
  EXPECT_EQ(games(), games_per_site);
}

}  // namespace
}  // namespace takeback::cli
