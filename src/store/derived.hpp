#pragma once

#include <optional>
#include <vector>

#include "library/derivation.hpp"
#include "library/ids.hpp"
#include "store/database.hpp"

namespace takeback::store {

/// Replaces what was derived from the game. `profile` is that of the analysis used.
void save_derived(Writer& writer, library::GameId game, library::PipelineVersion pipeline,
                  std::optional<analysis::Profile> profile, const library::Derived& derived);

bool is_derived(const Reader& reader, library::GameId game, library::PipelineVersion pipeline);

/// The games that this pipeline has not been over.
std::vector<library::GameId> games_to_derive(const Reader& reader, library::PipelineVersion pipeline);

}  // namespace takeback::store
