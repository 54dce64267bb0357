#pragma once

#include <functional>
#include <optional>

#include "app/analysis_run.hpp"
#include "app/application.hpp"
#include "training/schedule.hpp"
#include "training/selection.hpp"

namespace takeback::app {

/// Checks a player's puzzles on every job, until the first `limit` of their list have passed. Each check is stored as
/// it is finished. Throws base::Error if the engine or the data folder cannot be used.
void check_puzzles(Application& application, library::PlayerId player, training::Day today, std::optional<int> limit,
                   const std::function<void(const AnalysisProgress&)>& on_progress = {});

/// Moves the puzzles of a game that have failed their check among the errors that are left out.
void apply_checks(const store::Reader& reader, const chess::History& history, training::Selection& selection);

}  // namespace takeback::app
