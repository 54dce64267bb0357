#pragma once

#include <optional>
#include <string_view>

#include "app/analysis_job.hpp"
#include "app/workers/roster.hpp"
#include "base/message.hpp"
#include "cluster/report.hpp"

namespace takeback::app {

/// What became of a worker's result. It was stored, rejected, or of no use: the game is gone, is another game now, or
/// has that analysis already.
struct Intake {
  JobOutcome outcome{};
  cluster::WorkerIdentity worker{};
  std::optional<FinishedWork> stored{};
  std::optional<base::Message> rejection{};
};

/// Throws base::Error only for trouble with the data folder, after which the result should be offered again.
Intake take_result(store::Database& database, const cluster::JobId& job, std::string_view text,
                   const cluster::Kit& kit);

}  // namespace takeback::app
