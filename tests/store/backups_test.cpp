#include "store/backups.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include <gmock/gmock.h>

#include "store/games.hpp"
#include "store/migrations.hpp"
#include "store/replacement.hpp"
#include "store/scratch.hpp"
#include "support/chess.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"

namespace takeback::store {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class Backups : public testing::Test {
protected:
  void make_first_format() const {
    Connection connection(library);
    migrate(connection, migrations().first(1));
  }

  test::TempDir folder;
  std::filesystem::path library = library_file(folder.path());
  std::filesystem::path backups = backup_folder(folder.path());
};

TEST_F(Backups, EachHoldsOneMomentOfALibraryThatIsBeingWritten) {
  Database database(folder.path());
  std::atomic<int> committed = 0;
  const std::jthread importer([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      Writer writer = database.write();
      insert_game(writer, test::game_of("e4"));
      insert_game(writer, test::game_of("d4"));
      writer.commit();
      committed += 2;
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  });
  for (int round = 0; round < 5; ++round) {
    const int before = committed;
    const Backup backup = write_backup(library, folder / "copy.db");
    EXPECT_GE(backup.contents.games, before);
    EXPECT_EQ(backup.contents.games % 2, 0);
    EXPECT_EQ(check_library(backup.file).games, backup.contents.games);
  }
}

TEST_F(Backups, OneThatIsStoppedLeavesTheEarlierOne) {
  const Database database(folder.path());
  const test::TempDir elsewhere;
  test::write_file(elsewhere / "copy.db", "earlier");
  std::stop_source stop;
  stop.request_stop();
  EXPECT_EQ(test::problem_of([&] { write_backup(library, elsewhere / "copy.db", stop.get_token()); }), "work.stopped");
  EXPECT_EQ(test::read_file(elsewhere / "copy.db"), "earlier");
  EXPECT_THAT(test::names_in(elsewhere.path()), ElementsAre("copy.db"));
}

TEST_F(Backups, SeveralUsersOfAnOlderLibraryMakeOneBeforeItsUpgrade) {
  make_first_format();
  std::atomic<int> told = 0;
  {
    std::vector<std::jthread> users(4);
    for (std::jthread& user : users) {
      user = std::jthread([&] { const Database database(folder.path(), {}, [&](const auto& /*backup*/) { ++told; }); });
    }
  }
  EXPECT_EQ(told, 1);
  ASSERT_THAT(test::names_in(backups), ElementsAre(testing::StartsWith("before-upgrade-")));
  EXPECT_EQ(check_library(backups / test::names_in(backups).front()).format, 1);
  EXPECT_EQ(check_library(library).format, migrations().size());
}

TEST_F(Backups, ANewLibraryNeedsNone) {
  const Database database(folder.path());
  EXPECT_FALSE(std::filesystem::exists(backups));
}

TEST_F(Backups, OnlyOldAutomaticOnesAreRemoved) {
  make_first_format();
  std::filesystem::create_directory(backups);
  // These are from a clock that was wrong, and must not push the new one out.
  for (const char* const name :
       {"before-upgrade-2991-01-01-000000.db", "before-upgrade-2992-01-01-000000.db",
        "before-upgrade-2993-01-01-000000.db", "before-upgrade-mine.db", "takeback-2001-01-01-000000.db"}) {
    test::write_file(backups / name, "");
  }
  std::string made;
  const Database database(folder.path(), {}, [&](const std::filesystem::path& backup) { made = backup.filename(); });
  EXPECT_THAT(test::names_in(backups),
              ElementsAre(made, "before-upgrade-2992-01-01-000000.db", "before-upgrade-2993-01-01-000000.db",
                          "before-upgrade-mine.db", "takeback-2001-01-01-000000.db"));
}

TEST_F(Backups, OpeningClearsLeftoversButNoScratchInUse) {
  const Scratch in_use(folder.path());
  const std::string left = std::string(Scratch::prefix) + "killed";
  std::filesystem::create_directories(backups / left);
  test::write_file(backups / left / "copy.db", "half");
  test::write_file(folder / left, "an upload");
  const Database database(folder.path());
  EXPECT_THAT(test::names_in(backups), IsEmpty());
  EXPECT_FALSE(std::filesystem::exists(folder / left));
  EXPECT_TRUE(std::filesystem::exists(in_use.path()));
}

TEST_F(Backups, ALibraryIsEitherOpenOrBeingReplaced) {
  const auto open = [&] { const Database database(folder.path()); };
  const auto replace = [&] { const Replacement replacement(folder.path()); };
  {
    const Database database(folder.path());
    EXPECT_EQ(test::problem_of(replace), "store.in_use");
  }
  {
    const Replacement replacement(folder.path());
    EXPECT_EQ(test::problem_of(open), "store.being_replaced");
  }
  EXPECT_THAT(test::names_in(folder.path()), SizeIs(1));
}

}  // namespace
}  // namespace takeback::store
