#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "library/scope.hpp"
#include "store/query.hpp"

namespace takeback::store {

/// A query for the games of a scope, newest first, to be used in brackets. Its columns are `id`, `side` (the person's
/// colour), `result`, `played_at`, `date_precision`, `time_class`, `site`, `rating`, `opponent`, `opponent_rating`,
/// `eco`, `opening` and `profile` (of the analysis in use, or null).
std::string_view scoped_games_sql();

/// Its parameters are numbered, so any plain `?` after it is bound after this call.
void bind_scope(Query& query, const library::Scope& scope);

struct ScopedGame {
  bool operator==(const ScopedGame&) const = default;

  library::GameId id{};
  chess::Color side = chess::Color::white;
};

/// Newest first. A scope with neither a player nor a name has none.
std::vector<ScopedGame> games_in(const Reader& reader, const library::Scope& scope);

/// As some game spells it.
std::optional<std::string> name_in_games(const Reader& reader, std::string_view name);

}  // namespace takeback::store
