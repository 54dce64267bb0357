#pragma once

#include <optional>
#include <vector>

#include "base/message.hpp"
#include "library/analysis.hpp"
#include "library/ids.hpp"
#include "store/database.hpp"

namespace takeback::store {

/// Replaces the game's analysis of that profile, and clears a failure.
void save_analysis(Writer& writer, library::GameId game, const library::Analysis& analysis);
std::optional<library::Analysis> load_analysis(const Reader& reader, library::GameId game, analysis::Profile profile);
std::vector<analysis::Profile> profiles_of(const Reader& reader, library::GameId game);
/// The most thorough one.
std::optional<library::Analysis> load_best_analysis(const Reader& reader, library::GameId game);
void remove_analysis(Writer& writer, library::GameId game, analysis::Profile profile);

/// Does nothing if the game is gone.
void save_failure(Writer& writer, library::GameId game, const base::Message& reason);
void clear_failure(Writer& writer, library::GameId game);

}  // namespace takeback::store
