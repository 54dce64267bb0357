#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "game/game.hpp"
#include "openings/opening.hpp"

// The opening table that ships with the program. It is read on first use, by any thread. It applies only to games
// from the normal start, and only for as many plies as its longest line has.
namespace takeback::openings {

/// Goes up with every change to what `opening_of` answers, so that stored openings are derived again.
inline constexpr int version = 2;

bool is_normal_start(const chess::Position& start);

/// Whether position `index` of a game is in the table, however the game got there.
bool is_book(const chess::History& history, std::size_t index);

/// For a position that is known to come from the normal start.
bool is_book(const chess::Position& position);
std::optional<Opening> name_of(const chess::Position& position);

/// "Italian Game" of "Italian Game: Giuoco Piano".
constexpr std::string_view family_of(std::string_view name) { return name.substr(0, name.find(':')); }

/// That of the last named position that the game reaches.
std::optional<Opening> opening_of(const game::Game& game);

}  // namespace takeback::openings
