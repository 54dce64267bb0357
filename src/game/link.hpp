#pragma once

#include <optional>
#include <string_view>

#include "game/origin.hpp"

namespace takeback::game {

/// The game that an address on Lichess or Chess.com shows, in any spelling that the sites have used. All spellings of
/// one game give the same Origin. Studies, profiles and other pages give nothing.
std::optional<Origin> parse_game_link(std::string_view link);

/// The site that a text such as "Chess.com" or "https://lichess.org/" names, with no page of it.
std::optional<Site> parse_site_name(std::string_view text);

}  // namespace takeback::game
