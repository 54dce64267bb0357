#pragma once

#include <cstdint>
#include <string_view>

namespace takeback::files {

enum class Content : std::uint8_t {
  blank,
  json,
  text,   ///< It may be PGN, which can begin with anything.
  other,  ///< A picture, a database, a formatted document.
};

/// What a file holds, by its first text.
Content content_of(std::string_view head);

/// Whether a name such as "2024.PGN.gz" promises games.
bool is_named_like_games(std::string_view name);

}  // namespace takeback::files
