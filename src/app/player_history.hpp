#pragma once

#include <optional>

#include "library/scope.hpp"
#include "report/history.hpp"
#include "store/database.hpp"
#include "text/time_zone.hpp"

// Gathers from the library what a report is made from. A scope must have been resolved.
namespace takeback::app {

/// With neither date, it means as many games as the scope has, just before them.
struct OtherPeriod {
  std::optional<game::Date> from;
  std::optional<game::Date> to;
};

/// Whether the scope is all of one player's games. Only then are the ten games of a habit sure to be in it.
bool follows_habits(const library::Scope& scope);

/// The games and the resolution: enough for the leaks and the habit.
report::PlayerHistory load_brief_history(const store::Reader& reader, const library::Scope& scope,
                                         const text::TimeZone& zone);

report::PlayerHistory load_history(const store::Reader& reader, const library::Scope& scope,
                                   const std::optional<OtherPeriod>& other, const text::TimeZone& zone);

}  // namespace takeback::app
