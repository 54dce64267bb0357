#include "api/json.hpp"

#include <cmath>

namespace takeback::api {

std::string dump(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json rounded(std::optional<double> number) {
  constexpr double hundred = 100;
  return number ? Json(std::round(*number * hundred) / hundred) : Json();
}

Json params_json(const base::Message& message) {
  Json params = Json::object();
  for (const base::Param& param : message.params) {
    std::visit([&](const auto& held) { params[param.name] = held; }, param.value);
  }
  return params;
}

Json message_json(const std::optional<base::Message>& message, const text::Catalogue& catalogue) {
  if (!message) {
    return nullptr;
  }
  return {{"key", message->key}, {"params", params_json(*message)}, {"text", catalogue.format(*message)}};
}

}  // namespace takeback::api
