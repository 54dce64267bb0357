#include "app/saved_settings.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "support/errors.hpp"
#include "support/paths.hpp"

namespace takeback::app {
namespace {

class SavedSettings : public testing::Test {
protected:
  [[nodiscard]] Settings started() const {
    return load_settings({{"data", folder.path()}}, [](const std::string&) { return std::nullopt; });
  }
  [[nodiscard]] Settings current() const { return with_saved_settings(started()); }
  void save(const SettingTexts& changes) const { save_settings(started(), changes); }
  [[nodiscard]] std::string problem_saving(const SettingTexts& changes) const {
    return test::problem_of([&] { save(changes); });
  }

  test::TempDir folder;
};

TEST_F(SavedSettings, AnyTextSurvivesTheFile) {
  const std::string password = R"(a"b\c''' = #ü)";
  save({{"smtp_password", password}});
  save({{"smtp_user", "ann"}});
  EXPECT_EQ(current().smtp_password, password);
  EXPECT_EQ(current().smtp_user, "ann");
}

TEST_F(SavedSettings, TheOperatorGoesFirst) {
  save({{"llm_model", "saved"}});
  test::write_file(folder / "config.toml", R"(llm_model = "given")");
  EXPECT_EQ(current().llm_model, "given");
  EXPECT_EQ(problem_saving({{"llm_model", "other"}}), "setting.fixed");
}

TEST_F(SavedSettings, ASecretNeverGoesToAnAddressThatItWasNotGivenFor) {
  save({{"llm_url", "http://127.0.0.1:1/v1"}, {"llm_key", "one"}});
  save({{"llm_url", "http://127.0.0.1:1/v1"}, {"llm_model", "small"}});
  EXPECT_EQ(current().llm_key, "one");
  save({{"llm_url", "http://127.0.0.1:2/v1"}, {"llm_key", "two"}});
  EXPECT_EQ(current().llm_key, "two");
  save({{"llm_url", "http://127.0.0.1:3/v1"}});
  EXPECT_EQ(current().llm_key, "");

  test::write_file(folder / "config.toml", R"(llm_key = "operator")");
  EXPECT_EQ(current().llm_url, "");
  EXPECT_EQ(problem_saving({{"llm_url", "http://127.0.0.1:4/v1"}}), "setting.fixed");
}

TEST_F(SavedSettings, OneWrongValueSavesNothing) {
  EXPECT_EQ(problem_saving({{"llm_model", "small"}, {"smtp_url", "mail.example"}}), "setting.wrong_entry");
  EXPECT_EQ(problem_saving({{"llm_model", "small"}, {"mail_from", "a@b.example\r\nBcc: c"}}), "setting.wrong_entry");
  EXPECT_EQ(current().llm_model, "");
}

TEST_F(SavedSettings, AnErrorQuotesNoSecret) {
  for (const SettingTexts& changes :
       {SettingTexts{{"llm_key", "hunter\n2"}}, SettingTexts{{"smtp_url", "smtps://ann:hunter2@mail.example"}}}) {
    EXPECT_THAT([&] { save(changes); },
                testing::ThrowsMessage<base::Error>(testing::Not(testing::HasSubstr("hunter"))));
  }
}

}  // namespace
}  // namespace takeback::app
