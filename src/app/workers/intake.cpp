#include "app/workers/intake.hpp"

#include <stdexcept>
#include <utility>

#include "cluster/result.hpp"

namespace takeback::app {
namespace {

base::Message rejection_message(const cluster::Rejection& rejection, library::GameId game, const cluster::Kit& kit) {
  const cluster::WorkerIdentity& worker = rejection.worker;
  if (rejection.flaw == cluster::Flaw::other_kit) {
    return cluster::refusal(worker.name, worker.kit, kit).value();
  }
  return {"workers.bad_result",
          {{"name", worker.name.empty() ? "?" : worker.name},
           {"game", library::to_string(game)},
           {"flaw", base::name_of(rejection.flaw)}}};
}

}  // namespace

Intake take_result(store::Database& database, const cluster::JobId& job, std::string_view text,
                   const cluster::Kit& kit) {
  const auto game = load_if_lacking(database, job.game, job.profile);
  if (!game || !job.is_for(*game)) {
    return {};
  }
  auto result = cluster::decode_result(text, job, game->history(), kit);
  if (!result) {
    return {.rejection = rejection_message(result.error(), job.game, kit)};
  }
  Intake intake{.worker = result->worker};
  try {
    intake.outcome = store_facts(database, job.game, *game, job.profile, kit.engine, std::move(result->facts));
  } catch (const std::logic_error& fault) {
    return {.rejection = base::Message{"analysis.internal_error", {{"cause", fault.what()}}}};
  }
  if (intake.outcome.positions > 0) {
    intake.stored = {.seconds = result->seconds,
                     .nodes = intake.outcome.nodes,
                     .work = expected_work(job.profile, std::ssize(game->plies)),
                     .games = static_cast<double>(typical_nodes(job.profile)) /
                              static_cast<double>(typical_nodes(analysis::Profile::standard))};
  }
  return intake;
}

}  // namespace takeback::app
