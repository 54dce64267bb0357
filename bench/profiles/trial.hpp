#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

#include "engine/pool.hpp"
#include "methods.hpp"

namespace takeback::bench {

struct Timing {
  double wall_seconds = 0;
  double share_outside_engine = 0;  ///< Of the CPU time.
};

struct Trial {
  std::vector<facts::GameFacts> facts;  ///< One for each game.
  std::optional<Timing> timing;         ///< None if any game came from the cache.
};

/// Runs a method over the games on a pool of its own. Baselines are read from `cache`, and added to it game by game.
Trial run_trial(const Method& method, std::span<const game::Game> games, const engine::Settings& settings,
                const std::filesystem::path& cache);

}  // namespace takeback::bench
