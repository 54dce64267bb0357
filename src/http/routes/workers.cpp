#include <cmath>

#include "app/workers/status.hpp"
#include "http/json.hpp"
#include "http/language.hpp"
#include "http/routes/routes.hpp"

namespace takeback::http {
namespace {

Json worker_json(const app::WorkerStatus& worker, const text::Catalogue& catalogue) {
  const auto& rate = worker.rate;
  return {{"id", worker.id},
          {"name", worker.name},
          {"engine", worker.engine},
          {"state", api::value(worker.state)},
          {"refusal", api::message_json(worker.refusal, catalogue)},
          {"cores", worker.cores},
          {"busy", worker.busy},
          {"games", worker.games},
          {"games_per_hour", rate ? api::rounded(rate->games_per_hour) : Json()},
          {"nodes_per_second", rate ? Json(std::round(rate->nodes_per_second)) : Json()}};
}

Response get_workers(Services& services, const Request& request) {
  const text::Catalogue& catalogue = catalogue_of(request);
  const app::WorkersStatus status = services.analysis.workers();
  return json_response({{"state", api::value(status.state)},
                        {"broker", api::value(status.broker)},
                        {"problem", api::message_json(status.problem, catalogue)},
                        {"games_out", status.games_out},
                        {"workers", api::array_of(status.workers, [&](const app::WorkerStatus& each) {
                           return worker_json(each, catalogue);
                         })}});
}

}  // namespace

std::vector<Operation> worker_operations() { return {{"GET", "/workers", get_workers}}; }

}  // namespace takeback::http
