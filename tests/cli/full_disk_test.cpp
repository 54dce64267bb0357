#include <csignal>
#include <thread>

#include <sys/resource.h>

#include "cli/data_fixture.hpp"
#include "cli/small_disk.hpp"
#include "support/engines.hpp"

namespace takeback::cli {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class FullDisk : public DataTest {
protected:
  static constexpr std::uintmax_t room_to_open = 16 * page_bytes;

  void SetUp() override {
    if (!disk.is_mounted()) {
      GTEST_SKIP() << "mounting is not allowed here";
    }
  }

  test::SmallDisk disk{data()};
};

TEST_F(FullDisk, IsNamedAndTheLibraryCanStillBeBackedUpElsewhere) {
  import_games(1, 20);
  EXPECT_THAT(diagnosis("disk"), StartsWith("warning: Only 8 MB are free"));
  const std::string more = file("more.pgn", test::numbered_games(21, 300, 6));
  for (const std::uintmax_t left : {std::uintmax_t{0}, room_to_open}) {
    disk.fill(left);
    EXPECT_THAT(complaint({"import", more}), HasSubstr(data().string() + " is full"));
    EXPECT_THAT(complaint({"backup"}), HasSubstr("is full"));
    EXPECT_THAT(diagnosis("disk"), testing::AllOf(StartsWith("failed"), HasSubstr("is full")));
    EXPECT_EQ(json_of({"backup", beside("rescued.db")})["games"], 20);
    EXPECT_THAT(complaint({"restore", beside("rescued.db")}), HasSubstr("Nothing was changed"));
    EXPECT_THAT(test::names_in(data() / "backups"), testing::IsEmpty());
  }
  disk.make_room();
  EXPECT_EQ(json_of({"import", more})["imported"], 300);
  EXPECT_THAT(diagnosis("library"), testing::AllOf(StartsWith("ok"), HasSubstr("320 games")));
}

TEST_F(FullDisk, AnUpgradeWaitsUntilThereIsRoomForItsBackup) {
  write_first_format(library());
  store::Connection(library()).use_write_ahead_log();
  const std::string before = test::read_file(library());
  disk.fill(room_to_open);
  EXPECT_THAT(complaint({"games"}), HasSubstr("no room to back it up first"));
  EXPECT_EQ(test::read_file(library()), before);
  EXPECT_THAT(test::names_in(data() / "backups"), testing::IsEmpty());
  disk.make_room();
  EXPECT_EQ(games(), 2);
}

TEST_F(FullDisk, TheServerSpendsNoEngineTimeUntilThereIsRoom) {
  const std::string searches = file("searches", "");
  const test::ScriptedEngine engine(engine_that("echo >> '" + searches + "'; exit 1"));
  test::ServerRun server(data(), {"--engine", engine.path()});
  ASSERT_TRUE(test::eventually([&] { return server.get("/status")["engine"]["name"].is_string(); }));
  server.set_paused(true);
  import_games(1, 2);

  disk.fill();
  const auto write_note = [&] { return server.call("PUT", "/games/1/notes/1", R"({"text": "Too fast"})"); };
  EXPECT_EQ(write_note().key(), "store.disk_full");
  EXPECT_EQ(server.call("GET", "/backup").key(), "backup.no_room_to_download");
  EXPECT_EQ(server.get("/games")["total"], 2);
  // Each time, it looks at the disk at once instead of after its pause.
  for (int again = 0; again < 3; ++again) {
    server.set_paused(false);
    ASSERT_TRUE(test::eventually([&] { return server.get("/status")["analysis"]["state"] == "blocked"; }));
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
  }
  EXPECT_EQ(server.get("/status")["engine"]["problem"]["key"], "store.disk_full");
  EXPECT_EQ(test::read_file(searches), "");
  EXPECT_TRUE(test::eventually([&] { return server.err_so_far().find("is full") != std::string::npos; }));

  disk.make_room();
  EXPECT_EQ(write_note().status, 204);
  server.set_paused(false);
  EXPECT_TRUE(test::eventually([&] { return !test::read_file(searches).empty(); }));
}

TEST_F(FullDisk, AnAnalysisThatCouldNotBeStoredIsDoneOnceThereIsRoom) {
  test::ServerRun server(data());
  server.set_paused(true);
  import_games(1, 1);
  disk.fill();
  server.set_paused(false);
  ASSERT_TRUE(test::eventually([&] { return server.get("/status")["analysis"]["state"] == "blocked"; }));
  disk.make_room();
  server.set_paused(false);
  EXPECT_TRUE(test::eventually([&] { return !server.get("/games")["items"][0]["analysis"].is_null(); }));
  EXPECT_EQ(server.get("/status")["analysis"]["failed"], 0);
}

TEST_F(FullDisk, AReadOnlyOneIsNamedAndCanBeBackedUp) {
  import_games(1, 3);
  disk.make_read_only();
  for (const test::Words& words : {test::Words{"games"}, {"serve", "--port", "0"}}) {
    EXPECT_THAT(complaint(words), HasSubstr("Cannot write to the data folder " + data().string()));
  }
  EXPECT_THAT(diagnosis("disk"), testing::AllOf(StartsWith("failed"), HasSubstr("Read-only file system")));
  EXPECT_EQ(json_of({"backup", beside("rescued.db")})["games"], 3);
  EXPECT_THAT(complaint({"restore", beside("rescued.db")}), HasSubstr("Read-only file system"));
}

using FileSizeLimit = DataTest;

TEST_F(FileSizeLimit, FailsAWriteAsAFullDiskDoes) {
  import_games(1, 20);
  const std::string more = file("more.pgn", test::numbered_games(21, 300, 6));
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{.rlim_cur = 16 * page_bytes, .rlim_max = usual.rlim_max};
  setrlimit(RLIMIT_FSIZE, &small);
  const test::Outcome import = run({"import", more});
  const test::Outcome backup = run({"backup", beside("copy.db")});
  setrlimit(RLIMIT_FSIZE, &usual);

  for (const test::Outcome& outcome : {import, backup}) {
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.err, HasSubstr("is full"));
  }
  EXPECT_THAT(test::names_in(beside("")), testing::ElementsAre("data", "more.pgn"));
  EXPECT_THAT(diagnosis("library"), testing::AllOf(StartsWith("ok"), HasSubstr("20 games")));
}

}  // namespace
}  // namespace takeback::cli
