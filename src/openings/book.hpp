#pragma once

#include <cstddef>
#include <optional>

#include "game/game.hpp"
#include "openings/opening.hpp"

// The opening table that ships with the program. It is read on first use, by any thread. It applies only to games
// from the normal start, and only for as many plies as its longest line has.
namespace takeback::openings {

/// Goes up with every change to what `opening_of` answers, so that stored openings are derived again.
inline constexpr int version = 1;

bool is_normal_start(const chess::Position& start);

/// Whether position `index` of a game is in the table, however the game got there.
bool is_book(const chess::History& history, std::size_t index);

/// That of the last named position that the game reaches.
std::optional<Opening> opening_of(const game::Game& game);

}  // namespace takeback::openings
