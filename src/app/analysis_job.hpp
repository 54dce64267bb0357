#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>

#include "analysis/profile.hpp"
#include "app/analysis_claim.hpp"
#include "app/application.hpp"
#include "base/message.hpp"

namespace takeback::app {

struct JobOutcome {
  /// 0 if nothing was stored: the game failed, was removed or changed, or had that analysis already.
  std::size_t positions = 0;
  std::uint64_t nodes = 0;
  std::optional<base::Message> failure;
};

/// Analyses one game and stores the result. If the trouble lies with this game, it is marked with the reason.
/// Throws engine::Stopped, or base::Error for trouble that every game would meet: the engine, or the data folder.
JobOutcome analyze_game(Application& app, const AnalysisClaim& claim, analysis::Profile profile,
                        const std::stop_token& stop);

/// The `imported` profile, which needs neither engine nor claim. A game without evaluations is left alone.
JobOutcome take_imported_evaluations(store::Database& database, library::GameId id);

bool is_lacking(const store::Reader& reader, library::GameId id, analysis::Profile profile);
/// None if the game is gone, or has that analysis.
std::optional<game::Game> load_if_lacking(store::Database& database, library::GameId id, analysis::Profile profile);
/// Of two analyses of one profile that race each other, only the first is stored.
JobOutcome store_facts(store::Database& database, library::GameId id, const game::Game& game, analysis::Profile profile,
                       std::optional<std::string> engine, facts::GameFacts facts);
JobOutcome mark_failed(store::Database& database, library::GameId id, base::Message reason);

/// Proportional to the time that a game takes.
std::uint64_t expected_work(analysis::Profile profile, std::int64_t plies);

}  // namespace takeback::app
