#include "api/player_json.hpp"
#include "app/players.hpp"
#include "app/sync.hpp"
#include "http/inputs.hpp"
#include "http/language.hpp"
#include "http/routes/routes.hpp"

namespace takeback::http {
namespace {

using library::AccountId;

Response add_account(Services& services, const Request& request) {
  const Body body(request);
  const app::AccountName name{body.required_choice<game::Site>("site"), body.required_text("username")};
  const library::Account account =
      app::add_account(services.database, services.application.settings(), name, body.id<library::PlayerId>("player"),
                       {.stop = request.abandoned, .patience = sources::Patience::brief});
  services.sync.request(account.id);
  const auto is_syncing = [&](AccountId id) { return services.sync.is_syncing(id); };
  return json_response(api::account_json(account, catalogue_of(request), is_syncing), Status::created);
}

Response remove_account(Services& services, const Request& request) {
  const auto games = Parameters(request.query).required_choice<app::AccountGames>("games");
  app::remove_account(services.database, path_id<AccountId>(request), games);
  return {Status::no_content};
}

Response sync_account(Services& services, const Request& request) {
  services.sync.request(path_id<AccountId>(request));
  return {Status::accepted};
}

Response preview_account_removal(Services& services, const Request& request) {
  return json_response(api::removal_json(app::account_removal(services.database, path_id<AccountId>(request))));
}

}  // namespace

std::vector<Operation> account_operations() {
  return {
      {"POST", "/accounts", add_account},
      {"DELETE", "/accounts/{id}", remove_account},
      {"POST", "/accounts/{id}/sync", sync_account},
      {"GET", "/accounts/{id}/removal", preview_account_removal},
  };
}

}  // namespace takeback::http
