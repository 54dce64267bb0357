#include "store/derived.hpp"

#include "store/digests.hpp"
#include "store/endings.hpp"
#include "store/openings.hpp"
#include "store/puzzles.hpp"
#include "store/query.hpp"

namespace takeback::store {

void save_derived(Writer& writer, library::GameId game, library::PipelineVersion pipeline,
                  std::optional<analysis::Profile> profile, const library::Derived& derived) {
  const auto& opening = derived.opening;
  // Replacing the row deletes the performances and puzzles that hang on it.
  execute(writer,
          "INSERT OR REPLACE INTO derived (game, pipeline, profile, eco, opening, rated) VALUES (?, ?, ?, ?, ?, ?)",
          game, pipeline, profile, opening ? std::optional(opening->eco) : std::nullopt,
          opening ? std::optional(opening->name) : std::nullopt, derived.rated);
  save_digest(writer, game, derived.digest);
  save_opening(writer, game, derived);
  save_endings(writer, game, derived.endings);
  for (const auto& [scheme, sides] : derived.performance) {
    execute(writer, "INSERT INTO performances VALUES (?, ?, ?, ?, ?, ?)", game, scheme, sides.white.accuracy,
            sides.white.errors, sides.black.accuracy, sides.black.errors);
  }
  save_training_entries(writer, game, derived);
}

bool is_derived(const Reader& reader, library::GameId game, library::PipelineVersion pipeline) {
  return select_one<bool>(reader, "SELECT count(*) FROM derived WHERE game = ? AND pipeline = ?", game, pipeline);
}

std::vector<library::GameId> games_to_derive(const Reader& reader, library::PipelineVersion pipeline) {
  return select_all<library::GameId>(
      reader, "SELECT id FROM games WHERE NOT EXISTS (SELECT 1 FROM derived WHERE game = id AND pipeline = ?)",
      pipeline);
}

}  // namespace takeback::store
