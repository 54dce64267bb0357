#include "app/analysis_job.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "app/derive.hpp"
#include "store/analyses.hpp"
#include "store/games.hpp"

namespace takeback::app {

using analysis::Profile;

bool is_lacking(const store::Reader& reader, library::GameId id, Profile profile) {
  const std::vector<Profile> stored = store::profiles_of(reader, id);
  return std::ranges::find(stored, profile) == stored.end();
}

std::optional<game::Game> load_if_lacking(store::Database& database, library::GameId id, Profile profile) {
  const store::Reader reader = database.read();
  return is_lacking(reader, id, profile) ? store::load_game(reader, id) : std::nullopt;
}

JobOutcome store_facts(store::Database& database, library::GameId id, const game::Game& game, Profile profile,
                       std::optional<std::string> engine, facts::GameFacts facts) {
  const JobOutcome outcome{.positions = facts.positions.size(), .nodes = facts.nodes};
  const library::Analysis analysis{.provenance = {.profile = profile,
                                                  .profile_version = version_of(profile),
                                                  .engine = std::move(engine),
                                                  .nodes = facts.nodes},
                                   .facts = std::move(facts)};
  return record_analysis(database, id, game, analysis, IfPresent::keep) ? outcome : JobOutcome{.nodes = outcome.nodes};
}

JobOutcome mark_failed(store::Database& database, library::GameId id, base::Message reason) {
  store::Writer writer = database.write();
  store::save_failure(writer, id, reason);
  writer.commit();
  return {.failure = std::move(reason)};
}

JobOutcome analyze_game(Application& app, const AnalysisClaim& claim, Profile profile, const std::stop_token& stop) {
  if (profile == Profile::imported) {
    return take_imported_evaluations(app.database(), claim.game());
  }
  const auto game = load_if_lacking(app.database(), claim.game(), profile);
  if (!game) {
    return {};
  }
  try {
    facts::GameFacts facts;
    std::string engine = app.engines().run(engine::Priority::bulk, stop, [&](facts::Searcher& searcher) {
      facts = analysis::analyze(*game, profile, searcher);
    });
    return store_facts(app.database(), claim.game(), *game, profile, std::move(engine), std::move(facts));
  } catch (const engine::SearchFailed& failure) {
    return mark_failed(app.database(), claim.game(), failure.message());
  } catch (const std::logic_error& fault) {
    // A fault of ours that one odd game brings out must not hold up all the games behind it.
    return mark_failed(app.database(), claim.game(), {"analysis.internal_error", {{"cause", fault.what()}}});
  }
}

JobOutcome take_imported_evaluations(store::Database& database, library::GameId id) {
  const auto game = load_if_lacking(database, id, Profile::imported);
  if (!game || !game->has_evals()) {
    return {};
  }
  return store_facts(database, id, *game, Profile::imported, std::nullopt, analysis::imported_facts(*game));
}

std::uint64_t expected_work(Profile profile, std::int64_t plies) {
  return std::max<std::uint64_t>(typical_nodes(profile), 1) * static_cast<std::uint64_t>(plies);
}

}  // namespace takeback::app
