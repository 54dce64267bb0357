#pragma once

#include <string>

#include "library/scope.hpp"
#include "store/database.hpp"

namespace takeback::app {

struct ResolvedScope {
  /// It has a player or a name, never both; and neither only if none was asked for and the library has no player.
  library::Scope scope;
  std::string name;  ///< Of the person, to show.
};

/// A range that ends before it starts is a base::Error.
void check_ranges(const library::Scope& scope);

/// Settles whose games are meant: the account's owner, the player, whoever has the name, or else the first player.
/// Someone unknown, or a range that ends before it starts, is a base::Error.
ResolvedScope resolve_scope(const store::Reader& reader, library::Scope scope);

}  // namespace takeback::app
