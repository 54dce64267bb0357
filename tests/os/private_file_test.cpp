#include "os/private_file.hpp"

#include <gmock/gmock.h>

#include "support/errors.hpp"
#include "support/paths.hpp"

namespace takeback::os {
namespace {

namespace fs = std::filesystem;

TEST(PrivateFile, ReplacesAFileAndLeavesNothingElse) {
  const test::TempDir folder;
  test::write_file(folder / "key", "an older and longer text");
  replace_private_file(folder / "key", "new");
  EXPECT_EQ(test::read_file(folder / "key"), "new");
  EXPECT_EQ(fs::status(folder / "key").permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(PrivateFile, AFailureIsNamedAndLeavesNoDraft) {
  const test::TempDir folder;
  fs::create_directory(folder / "key");
  EXPECT_EQ(test::problem_of([&] { replace_private_file(folder / "key", "new"); }), "os.cannot_write");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

}  // namespace
}  // namespace takeback::os
