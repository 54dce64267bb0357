#include <gmock/gmock.h>

#include "video/shelved.hpp"

namespace takeback::video {
namespace {

class Shelves : public testing::Test {
protected:
  test::TempDir data;
  Shelf shelf{data.path()};
  Key key{"1", "a-e2e4", "en"};
};

TEST_F(Shelves, ANewVideoReplacesThatOfItsLessonAndLanguage) {
  shelve(data.path(), key, "old");
  const Sleeve sleeve = shelve(data.path(), key, "newer", 2);
  EXPECT_EQ(shelf.find(key), sleeve);
  EXPECT_EQ(test::read_file(shelf.video_file(key)), "newer");
  EXPECT_FALSE(shelf.find({"1", "a-e2e4", "de"}));
}

TEST_F(Shelves, TheOldestGiveWayButNothingElseInTheFolder) {
  std::filesystem::create_directories(data / "videos/My holiday");
  for (std::size_t number = 1; number <= most_kept + 2; ++number) {
    shelve(data.path(), {"1", std::to_string(number), "en"}, "film", static_cast<std::int64_t>(number));
  }
  EXPECT_FALSE(shelf.find({"1", "2", "en"}));
  EXPECT_TRUE(shelf.find({"1", "3", "en"}));
  EXPECT_TRUE(std::filesystem::exists(data / "videos/My holiday"));
}

TEST_F(Shelves, ADamagedVideoIsAbsent) {
  shelve(data.path(), key, "whole");
  test::write_file(shelf.video_file(key), "cut");
  EXPECT_FALSE(shelf.find(key));
}

TEST_F(Shelves, AKeyCannotLeadToAnotherFolder) {
  shelve(data.path(), key, "film");
  const Key roundabout{"1", "a-e2e4_en/../1_a-e2e4", "en"};
  EXPECT_FALSE(shelf.find(roundabout));
  shelf.remove(roundabout);
  EXPECT_TRUE(shelf.find(key));
}

}  // namespace
}  // namespace takeback::video
