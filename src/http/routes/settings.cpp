#include <string>

#include "app/saved_settings.hpp"
#include "base/strings.hpp"
#include "http/inputs.hpp"
#include "http/routes/routes.hpp"

namespace takeback::http {
namespace {

Response get_settings(Services& services, const Request& /*request*/) {
  Json settings = Json::object();
  for (const app::ShownSetting& setting : app::shown_settings(services.application.settings())) {
    settings[std::string(setting.name)] = {{"value", setting.text.empty() ? Json() : Json(setting.text)},
                                           {"set", setting.is_set},
                                           {"secret", setting.secrecy == app::Secrecy::secret},
                                           {"fixed", setting.is_fixed}};
  }
  return json_response({{"settings", std::move(settings)}});
}

Response update_settings(Services& services, const Request& request) {
  const Body body(request);
  app::SettingTexts changes;
  for (const std::string& name : body.names()) {
    changes.emplace(name, base::trim(body.text(name).value_or("")));
  }
  app::save_settings(services.application.settings(), changes);
  return get_settings(services, request);
}

}  // namespace

std::vector<Operation> setting_operations() {
  return {
      {"GET", "/settings", get_settings},
      {"PATCH", "/settings", update_settings},
  };
}

}  // namespace takeback::http
