#include "os/log.hpp"

#include <gmock/gmock.h>

namespace takeback::os {
namespace {

TEST(Log, HasATimedLineForEachMessageOfItsLevelOrAbove) {
  start_log(LogLevel::warning, [](const base::Message& message) { return "{} " + message.key; });
  testing::internal::CaptureStderr();
  log(LogLevel::info, {"quiet"});
  log(LogLevel::warning, {"first"});
  log(LogLevel::error, {"second"});
  EXPECT_THAT(testing::internal::GetCapturedStderr(),
              testing::MatchesRegex("[-0-9]{10} [:0-9]{8} warning: \\{\\} first\n"
                                    "[-0-9]{10} [:0-9]{8} error: \\{\\} second\n"));
}

}  // namespace
}  // namespace takeback::os
