#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "game/game.hpp"

namespace takeback::game {

/// How long the mover thought, for each ply: right or unknown, and never negative.
/// A time that the record states itself is taken as it is. Any other is the clock before the move, plus what the site
/// added, less the clock after it; so it is unknown without a time control, in daily games, and where the opponent
/// plainly gave time.
std::vector<std::optional<std::chrono::milliseconds>> time_spent(const Game& game);

}  // namespace takeback::game
