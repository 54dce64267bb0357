#include "app/settings.hpp"

#include <gmock/gmock.h>

#include "support/errors.hpp"
#include "support/paths.hpp"

namespace takeback::app {
namespace {

class LoadingSettings : public testing::Test {
protected:
  Settings load(const SettingTexts& flags = {}) {
    return load_settings(flags, [this](const std::string& name) {
      return variables.contains(name) ? std::optional(variables[name]) : std::nullopt;
    });
  }

  std::string problem_with(std::string_view config) {
    test::write_file(folder / "config.toml", config);
    return test::problem_of([this] { load(); });
  }

  test::TempDir folder;
  SettingTexts variables{{"TAKEBACK_DATA", folder.path()}};
};

TEST_F(LoadingSettings, AFlagBeatsAVariableWhichBeatsTheFile) {
  EXPECT_EQ(load().job_timeout_seconds, 300);
  test::write_file(folder / "config.toml", "job_timeout = 10");
  EXPECT_EQ(load().job_timeout_seconds, 10);
  variables["TAKEBACK_JOB_TIMEOUT"] = "20";
  EXPECT_EQ(load().job_timeout_seconds, 20);
  EXPECT_EQ(load({{"job_timeout", "30"}}).job_timeout_seconds, 30);
}

TEST_F(LoadingSettings, TheDataFolderFollowsXdg) {
  variables = {{"HOME", "/nowhere"}, {"TAKEBACK_DATA", ""}};
  EXPECT_EQ(load().data, "/nowhere/.local/share/takeback");
  variables["XDG_DATA_HOME"] = "/nowhere/data";
  EXPECT_EQ(load().data, "/nowhere/data/takeback");
  variables.clear();
  EXPECT_EQ(test::problem_of([this] { load(); }), "setting.no_data_folder");
}

TEST_F(LoadingSettings, ASecretMayComeFromAFile) {
  test::write_file(folder / "one", "lip_one\n");
  test::write_file(folder / "two", "lip_two");
  test::write_file(folder / "config.toml", R"(lichess_token_file = "one")");
  EXPECT_EQ(load().lichess_token, "lip_one");
  variables["TAKEBACK_LICHESS_TOKEN_FILE"] = folder / "two";
  EXPECT_EQ(load().lichess_token, "lip_two");
}

TEST_F(LoadingSettings, EachFaultOfTheFileIsNamed) {
  EXPECT_EQ(problem_with("prot = 80"), "setting.unknown");
  EXPECT_EQ(problem_with("port = 70000"), "setting.wrong_value");
  EXPECT_EQ(problem_with(R"(time_zone = "Berlin")"), "setting.wrong_value");
  EXPECT_EQ(problem_with("port = [80]"), "setting.wrong_type");
  EXPECT_EQ(problem_with("port = "), "setting.unreadable_config");
  EXPECT_EQ(problem_with(R"(lichess_url = "lichess")"), "setting.wrong_value");
  EXPECT_EQ(problem_with(R"(lichess_token_file = "missing")"), "setting.unreadable_secret");
}

}  // namespace
}  // namespace takeback::app
