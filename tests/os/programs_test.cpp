#include "os/programs.hpp"

#include <gmock/gmock.h>

#include "support/paths.hpp"

namespace takeback::os {
namespace {

using namespace std::chrono_literals;

std::string installed(const std::string& name) { return find_program(name).value(); }

TEST(Run, ArgumentsArriveAsTheyAre) {
  const auto ending = run({.path = installed("printf"), .arguments = {"[%s]", "two words", "$HOME; `id` *", ""}});
  EXPECT_TRUE(ending.value().succeeded);
  EXPECT_EQ(ending->output, "[two words][$HOME; `id` *][]");
}

TEST(Run, MoreThanABufferHoldsGoesInAndComesOut) {
  const std::string input = std::string(2'000'000, 'x') + std::string("\0\n\r", 3);
  EXPECT_TRUE(run({.path = installed("cat"), .input = input}).value().output == input);
}

TEST(Run, AFailureGivesItsStatusAndLastWords) {
  const auto ending = run({.path = installed("sh"),
                           .arguments = {"-c", "seq 9000 >&2; echo no voice >&2; exit 3"},
                           .input = std::string(1'000'000, 'x')});
  EXPECT_FALSE(ending.value().succeeded);
  EXPECT_EQ(ending->how, "exit status 3: no voice");
}

TEST(Run, AMissingProgramFailsWithTheReason) {
  const test::TempDir folder;
  EXPECT_EQ(find_program(folder / "absent"), std::nullopt);
  EXPECT_EQ(find_program(folder.path()), std::nullopt);
  const auto ending = run({.path = folder / "absent"});
  EXPECT_FALSE(ending.value().succeeded);
  EXPECT_THAT(ending->how, testing::HasSubstr("No such file"));
}

TEST(Run, AProgramThatTakesTooLongIsGivenUp) {
  Command sleep{.path = installed("sleep"), .arguments = {"600"}, .patience = 50ms};
  EXPECT_EQ(run(sleep).error(), ReadFailure::timed_out);

  sleep.patience = 10min;
  std::stop_source stop;  // NOLINT(misc-const-correctness): request_stop() is const only in libstdc++.
  stop.request_stop();
  EXPECT_EQ(run(sleep, stop.get_token()).error(), ReadFailure::stopped);
}

}  // namespace
}  // namespace takeback::os
