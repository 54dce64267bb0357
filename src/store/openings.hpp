#pragma once

#include <memory>
#include <vector>

#include "library/derivation.hpp"
#include "library/own_openings.hpp"
#include "library/scope.hpp"
#include "store/database.hpp"

namespace takeback::store {

/// The opening and the traps of a game whose row in `derived` has just been written.
void save_opening(Writer& writer, library::GameId game, const library::Derived& derived);

library::OwnOpenings openings_in(const Reader& reader, const library::Scope& scope);
/// The same without a copy.
std::shared_ptr<const library::OwnOpenings> shared_openings_in(const Reader& reader, const library::Scope& scope);

/// Those of the newest game first.
std::vector<library::OwnTrap> traps_in(const Reader& reader, const library::Scope& scope);

}  // namespace takeback::store
