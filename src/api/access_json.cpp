#include "api/access_json.hpp"

#include "game/date.hpp"

namespace takeback::api {

Json token_json(const app::Token& token) {
  return {{"id", token.id},
          {"name", token.name},
          {"created", value(game::Date::at(token.created).iso_time())},
          {"last_used", token.last_used ? value(game::Date::at(*token.last_used).iso_time()) : Json()}};
}

Json issued_token_json(const app::IssuedToken& issued) {
  Json json = token_json(issued.token);
  json["secret"] = issued.secret;
  return json;
}

}  // namespace takeback::api
