#pragma once

#include <cstdint>
#include <string>

#include "base/enum_names.hpp"

namespace takeback::game {

enum class Site : std::uint8_t { lichess, chesscom };

constexpr auto enum_names(Site /*tag*/) { return base::names("lichess", "chesscom"); }

/// Where an online game was played. A file and the site's API must give the same id for the same game.
struct Origin {
  bool operator==(const Origin&) const = default;

  Site site = Site::lichess;
  std::string id;   ///< Lichess: the 8 characters. Chess.com: "live/123" or "daily/123". Empty if unknown.
  std::string url;  ///< An https address on that site. Empty if unknown.
};

}  // namespace takeback::game
