#include "app/access/access.hpp"

#include <chrono>
#include <thread>
#include <vector>

#include <gmock/gmock.h>

#include "app/access/base_path.hpp"
#include "app/access/tokens.hpp"
#include "base/error.hpp"
#include "support/paths.hpp"

namespace takeback::app {
namespace {

using namespace std::chrono_literals;

class Logins : public testing::Test {
protected:
  static constexpr std::chrono::sys_seconds noon{1'700'000'000s};

  [[nodiscard]] Settings with_setting(const std::string& password = "") const {
    return {.data = folder.path(), .password = password};
  }
  static std::string session_of(Access& access, const std::string& password) {
    return access.log_in({password, "192.0.2.1"}, noon).value().session;
  }

  test::TempDir folder;
};

TEST_F(Logins, TheFileHoldsNoSecretAndOnlyItsOwnerReadsIt) {
  Access access(with_setting());
  access.set_password("correct horse");
  const std::string session = session_of(access, "correct horse");
  const std::string token = issue_token(access.file(), "cron", noon).secret;

  const std::string stored = test::read_file(folder / "access.json");
  EXPECT_THAT(stored, testing::HasSubstr("$argon2id$v=19$m=65536,t=2"));
  for (const std::string& secret : {std::string("correct horse"), session, token}) {
    EXPECT_THAT(stored, testing::Not(testing::HasSubstr(secret)));
  }
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(folder / "access.json").permissions(), perms::owner_read | perms::owner_write);
}

TEST_F(Logins, ASessionEndsThirtyDaysAfterItsLastUse) {
  Access access(with_setting());
  access.set_password("correct horse");
  const std::string session = session_of(access, "correct horse");
  EXPECT_TRUE(access.use_session(session, noon + std::chrono::days(29)));
  EXPECT_TRUE(access.use_session(session, noon + std::chrono::days(58)));
  EXPECT_FALSE(access.use_session(session, noon + std::chrono::days(88)));
  EXPECT_FALSE(access.use_session("", noon));
}

TEST_F(Logins, ASessionOutlivesARestartButNotAnotherPasswordSetting) {
  Access first(with_setting("one"));
  first.begin_serving(Reach::network);
  const std::string session = session_of(first, "one");
  for (const auto& [password, is_kept] : {std::pair{"one", true}, {"two", false}, {"one", false}}) {
    Access restarted(with_setting(password));
    EXPECT_EQ(restarted.begin_serving(Reach::network), std::nullopt);
    EXPECT_EQ(restarted.use_session(session, noon), is_kept) << password;
  }
}

TEST_F(Logins, AGeneratedPasswordDoesNotCloseLoopback) {
  EXPECT_TRUE(Access(with_setting()).begin_serving(Reach::network));
  Access local(with_setting());
  local.begin_serving(Reach::this_machine);
  EXPECT_FALSE(local.needs_login());
}

TEST_F(Logins, ADamagedFileLetsNobodyInUntilItIsMended) {
  Access access(with_setting());
  for (const char* const text : {"", "{\"chosen_hash\": ", "[]", "{\"chosen_hash\": 1}"}) {
    test::write_file(folder / "access.json", text);
    EXPECT_THROW(std::ignore = access.needs_login(), base::Error) << text;
  }
  access.file().mend();
  const std::string token = issue_token(access.file(), "cron", noon).secret;
  access.file().mend();
  EXPECT_TRUE(use_token(access.file(), token, noon));
}

TEST_F(Logins, WritersAtOnceLoseNothing) {
  {
    std::vector<std::jthread> writers;
    for (const char* const name : {"a", "b", "c", "d", "e", "f"}) {
      writers.emplace_back([this, name] {
        CredentialsFile file(folder.path());
        issue_token(file, name, noon);
      });
    }
  }
  EXPECT_EQ(CredentialsFile(folder.path()).read()->tokens.size(), 6U);
}

TEST(LoginThrottling, FiveFailuresAreFreeAndThenOneAMinute) {
  const LoginThrottle::Clock::time_point start;
  LoginThrottle throttle;
  for (int failure = 0; failure < 5; ++failure) {
    EXPECT_EQ(throttle.wait_for({"a"}, start), 0s);
    throttle.count_failure({"a"}, start);
  }
  EXPECT_EQ(throttle.wait_for({"a"}, start), 60s);
  EXPECT_EQ(throttle.wait_for({"b"}, start), 0s);
  EXPECT_EQ(throttle.wait_for({"a"}, start + 60s), 0s);
  throttle.count_failure({"a"}, start + 60s);
  EXPECT_EQ(throttle.wait_for({"a"}, start + 61s), 59s);
}

TEST(LoginThrottling, ManyAddressesGainLittleAndHoldUpNoKnownBrowser) {
  LoginThrottle throttle;
  int guesses = 0;
  for (LoginThrottle::Clock::time_point now; now.time_since_epoch() < 1h; now += 500ms) {
    const Claimant stranger{std::to_string(now.time_since_epoch().count())};
    if (throttle.wait_for(stranger, now) == 0s) {
      throttle.count_failure(stranger, now);
      ++guesses;
    }
    ASSERT_LE(throttle.wait_for({"owner on a new phone"}, now), 6s);
    ASSERT_EQ(throttle.wait_for({"owner's laptop", true}, now), 0s);
  }
  EXPECT_NEAR(guesses, 20 + 600, 1);
}

TEST(BasePath, IsTidiedOrRefused) {
  EXPECT_EQ(parse_base_path("/"), "");
  EXPECT_EQ(parse_base_path("apps//chess-1/"), "/apps/chess-1");
  for (const char* const text : {"/a\"b", "/a;b", "/a b", "/..", "https://a.example", "/\\a"}) {
    EXPECT_EQ(parse_base_path(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace takeback::app
