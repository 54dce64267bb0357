#include "app/training.hpp"

#include "api/puzzle_json.hpp"
#include "http/inputs.hpp"
#include "http/language.hpp"
#include "http/routes/routes.hpp"

namespace takeback::http {
namespace {

using library::PuzzleId;

Response get_next_puzzle(Services& services, const Request& request) {
  const Parameters query(request.query);
  return json_response(api::next_puzzle_json(
      app::next_puzzle(services.database, query.id<library::PlayerId>("player"), query.id<PuzzleId>("after"))));
}

Response get_puzzle(Services& services, const Request& request) {
  return json_response(api::puzzle_json(app::get_puzzle(services.database, path_id<PuzzleId>(request))));
}

Response attempt_puzzle(Services& services, const Request& request) {
  const Body body(request);
  // Giving up takes an explicit null, so that a misspelt member does not reveal the solution.
  if (!body.has("move")) {
    throw missing_input("move");
  }
  const app::AttemptRequest attempt{body.required_text("id"), body.text("move")};
  return json_response(api::attempt_json(
      app::attempt_puzzle(services.application, path_id<PuzzleId>(request), attempt, request.abandoned),
      catalogue_of(request)));
}

}  // namespace

std::vector<Operation> training_operations() {
  return {
      {"GET", "/training/next", get_next_puzzle},
      {"GET", "/puzzles/{id}", get_puzzle},
      {"POST", "/puzzles/{id}/attempts", attempt_puzzle},
  };
}

}  // namespace takeback::http
