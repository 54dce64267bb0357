#include <gmock/gmock.h>

#include "cli/program_run.hpp"

namespace takeback::cli {
namespace {

using testing::HasSubstr;

// The browser tests make a whole video.
class VideoCommand : public test::ProgramTest {
protected:
  void SetUp() override {
    const std::string game = R"([White "Ann"] [Black "Bob"] 1. f3 e5 2. g4 Qh4# 0-1)";
    ASSERT_EQ(json_of({"import", file("ann.pgn", game), "--player", "Ann"})["imported"], 1);
  }

  void analyse() { ASSERT_EQ(json_of({"analyze", "--profile", "quick"})["games"], 1); }
};

TEST_F(VideoCommand, WithoutAnAnalysisItSaysWhatToDo) {
  const test::Outcome outcome = run({"video"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("takeback analyze"));
}

TEST_F(VideoCommand, ListsLessonsAndPrintsAScriptFromTheEngine) {
  analyse();
  EXPECT_THAT(run({"video", "list"}).out, testing::ContainsRegex("1 +2. g4 +Blunder +1/1"));
  EXPECT_THAT(run({"video", "script", "1", "--lang", "de"}).out, HasSubstr("Schwarz antwortet mit Dh4#."));
  EXPECT_EQ(run({"video", "9"}).exit_code, 1);
}

TEST_F(VideoCommand, WhatIsMissingIsNamedBeforeAnyWork) {
  analyse();
  const std::string absent = data() / "absent";
  const auto complaint = [&](test::Words words) {
    words.insert(words.end(), {"--engine", absent});
    const test::Outcome outcome = run(words);
    EXPECT_EQ(outcome.exit_code, 1);
    return outcome.err + outcome.out;
  };
  EXPECT_THAT(complaint({"video", "--ffmpeg", absent}), HasSubstr("apt install ffmpeg"));
  EXPECT_THAT(complaint({"video", "--espeak", absent, "--voices", absent}), HasSubstr("apt install espeak-ng"));
  EXPECT_THAT(complaint({"video", "--out", absent + "/lesson.mp4"}), HasSubstr("cannot be written"));
  const std::string folder_as_file = data();
  EXPECT_THAT(complaint({"video", "--out", folder_as_file}), HasSubstr("cannot be written"));
  EXPECT_THAT(complaint({"doctor", "--ffmpeg", absent, "--espeak", absent, "--voices", absent}),
              testing::AllOf(HasSubstr("apt install ffmpeg"), HasSubstr("apt install espeak-ng")));
}

}  // namespace
}  // namespace takeback::cli
