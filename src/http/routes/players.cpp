#include "app/players.hpp"

#include "api/player_json.hpp"
#include "http/inputs.hpp"
#include "http/language.hpp"
#include "http/routes/paging.hpp"
#include "http/routes/routes.hpp"

namespace takeback::http {
namespace {

using library::PlayerId;

Json player_json(const Services& services, const Request& request, const library::Player& player) {
  return api::player_json(player, catalogue_of(request),
                          [&](library::AccountId id) { return services.sync.is_syncing(id); });
}

Response player_response(const Services& services, const Request& request, const library::Player& player,
                         Status status = Status::ok) {
  return json_response(player_json(services, request, player), status);
}

Response list_players(Services& services, const Request& request) {
  const auto to_json = [&](const library::Player& player) { return player_json(services, request, player); };
  return json_response({{"items", api::array_of(app::list_players(services.database), to_json)}});
}

Response create_player(Services& services, const Request& request) {
  const std::string name = Body(request).required_text("name");
  return player_response(services, request, app::add_player(services.database, name), Status::created);
}

Response rename_player(Services& services, const Request& request) {
  const std::string name = Body(request).required_text("name");
  return player_response(services, request, app::rename_player(services.database, path_id<PlayerId>(request), name));
}

Response remove_player(Services& services, const Request& request) {
  app::remove_player(services.database, path_id<PlayerId>(request));
  return {Status::no_content};
}

Response add_player_name(Services& services, const Request& request) {
  const std::string name = Body(request).required_text("name");
  return player_response(services, request, app::add_spelling(services.database, path_id<PlayerId>(request), name));
}

Response remove_player_name(Services& services, const Request& request) {
  const std::string name = Parameters(request.query).required_text("name");
  return player_response(services, request, app::remove_spelling(services.database, path_id<PlayerId>(request), name));
}

Response merge_players(Services& services, const Request& request) {
  const auto absorbed = id_from<PlayerId>(Body(request).required_text("player"));
  return player_response(services, request,
                         app::merge_players(services.database, path_id<PlayerId>(request), absorbed));
}

Response list_names(Services& services, const Request& request) {
  const Parameters query(request.query);
  const auto names = app::unowned_names(services.database, query.text("q").value_or(""), page_limit(query));
  return json_response({{"items", api::array_of(names, api::name_count_json)}});
}

}  // namespace

std::vector<Operation> player_operations() {
  return {
      {"GET", "/players", list_players},
      {"POST", "/players", create_player},
      {"PATCH", "/players/{id}", rename_player},
      {"DELETE", "/players/{id}", remove_player},
      {"POST", "/players/{id}/names", add_player_name},
      {"DELETE", "/players/{id}/names", remove_player_name},
      {"POST", "/players/{id}/merge", merge_players},
      {"GET", "/names", list_names},
  };
}

}  // namespace takeback::http
