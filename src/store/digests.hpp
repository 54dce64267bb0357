#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "library/scope.hpp"
#include "report/history.hpp"
#include "store/database.hpp"

// What the report reads, and the one thing that it keeps.
namespace takeback::store {

/// For a game whose row in `derived` has just been written.
void save_digest(Writer& writer, library::GameId game, const report::Digest& digest);

struct DigestedGames {
  std::vector<report::PlayedGame> games;  ///< Newest first. Days and hours are those of UTC.
  std::vector<report::AnalysisSource> sources;
};

DigestedGames digests_in(const Reader& reader, const library::Scope& scope);

struct TimedResult {
  library::GameId game{};
  std::chrono::sys_seconds began;
  std::optional<double> points;
};

/// Of the games whose time of day is known, newest first.
std::vector<TimedResult> timed_results(const Reader& reader, const library::Scope& scope);

/// A player has one at most, so this replaces any other.
void save_resolution(Writer& writer, library::PlayerId player, const report::Resolution& resolution);
void remove_resolution(Writer& writer, library::PlayerId player);
std::optional<report::Resolution> load_resolution(const Reader& reader, library::PlayerId player);
/// The later of the two is kept.
void merge_resolutions(Writer& writer, library::PlayerId keeper, library::PlayerId absorbed);

}  // namespace takeback::store
