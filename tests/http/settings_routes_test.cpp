#include <gmock/gmock.h>

#include "app/saved_settings.hpp"
#include "http/api_server.hpp"

namespace takeback::http {
namespace {

using nlohmann::json;

TEST(SettingsRoutes, ASavedSecretIsUsedAndNeverShown) {
  test::ApiServer api;
  const json reply =
      api.expect(200, "PATCH", "/settings", R"({"llm_url": " http://127.0.0.1:9/v1 ", "llm_key": "sk-1"})");
  EXPECT_EQ(reply["settings"]["llm_url"]["value"], "http://127.0.0.1:9/v1");
  EXPECT_EQ(reply["settings"]["llm_key"],
            json::parse(R"({"value": null, "set": true, "secret": true, "fixed": false})"));
  EXPECT_EQ(api.services().application.current_settings().llm_key, "sk-1");

  EXPECT_EQ(api.expect(200, "PATCH", "/settings", R"({"llm_key": null})")["settings"]["llm_key"]["set"], false);
  EXPECT_EQ(api.services().application.current_settings().llm_key, "");
}

TEST(SettingsRoutes, OnlyTheModelAndTheMailCanBeSet) {
  test::ApiServer api;
  for (const app::SettingSpec& spec : app::setting_specs()) {
    const bool is_open = spec.name.starts_with("llm_") || spec.name == "smtp_url" || spec.name == "smtp_user" ||
                         spec.name == "smtp_password" || spec.name == "mail_from" || spec.name == "public_url";
    if (!is_open) {
      const json problem = api.expect(400, "PATCH", "/settings", json{{spec.name, "/bin/true"}}.dump());
      EXPECT_EQ(problem["key"], "setting.not_on_page") << spec.name;
    }
  }
}

}  // namespace
}  // namespace takeback::http
