#include "app/sync_scheduler.hpp"

#include "app/sync_fixture.hpp"
#include "support/engines.hpp"
#include "support/errors.hpp"

namespace takeback::app {
namespace {

using namespace std::chrono_literals;

using SyncSchedule = SyncFixture;

TEST(SyncDue, GoesByTheLastOutcome) {
  constexpr std::chrono::sys_seconds now = std::chrono::sys_days(std::chrono::year(2025) / 1 / 1);
  const auto is_due = [&](std::chrono::minutes ago, std::optional<base::Message> problem = std::nullopt) {
    return is_sync_due({.last_sync = library::SyncOutcome{.at = now - ago, .problem = std::move(problem)}}, 30min, now);
  };
  EXPECT_TRUE(is_sync_due({}, 30min, now));
  EXPECT_FALSE(is_sync_due({}, 0min, now));
  EXPECT_FALSE(is_due(29min));
  EXPECT_TRUE(is_due(30min));
  EXPECT_TRUE(is_due(-60min));
  EXPECT_FALSE(is_due(1min, base::Message{"sync.offline"}));
  EXPECT_TRUE(is_due(1min, base::Message{"sync.stopped"}));
  EXPECT_FALSE(is_due(999min, base::Message{"sync.closed_account"}));
}

TEST_F(SyncSchedule, FetchesWhatIsDueOnceItStarts) {
  add("lichess:alice");
  add("chesscom:alice");
  const SyncScheduler scheduler(database, settings);
  EXPECT_TRUE(test::eventually([&] { return games() == 10; }));
}

TEST_F(SyncSchedule, ARequestIsServedWithTheScheduleOff) {
  settings.sync_interval_minutes = 0;
  const library::AccountId asked = add("lichess:alice").id;
  const library::AccountId other = add("chesscom:alice").id;
  SyncScheduler scheduler(database, settings);
  scheduler.request(asked);
  ASSERT_TRUE(test::eventually([&] { return !scheduler.is_syncing(asked); }));
  EXPECT_EQ(stored(asked).last_sync.value().imported, 5);
  EXPECT_FALSE(stored(other).last_sync);
  EXPECT_EQ(scheduler.changes(), 2);
  EXPECT_EQ(test::problem_of([&] { scheduler.request(library::AccountId{99}); }), "account.unknown");
}

TEST_F(SyncSchedule, ASiteThatHangsHoldsUpNeitherTheOtherNorTheEnd) {
  const library::AccountId lichess = add("lichess:alice").id;
  const library::AccountId chesscom = add("chesscom:alice").id;
  sites.inject("/api/games/", stand_in::end_after(1'000, stand_in::Ending::stall));
  {
    const SyncScheduler scheduler(database, settings);
    ASSERT_TRUE(test::eventually([&] { return stored(chesscom).last_sync && stored(lichess).games > 0; }));
    EXPECT_TRUE(scheduler.is_syncing(lichess));
  }
  EXPECT_EQ(stored(lichess).last_sync.value().problem.value().key, "sync.stopped");

  const SyncScheduler restarted(database, settings);
  EXPECT_TRUE(test::eventually([&] { return games() == 10; }));
}

}  // namespace
}  // namespace takeback::app
