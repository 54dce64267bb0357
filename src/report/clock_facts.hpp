#pragma once

#include "game/game.hpp"
#include "report/digest.hpp"

namespace takeback::report {

/// Fills in who ran out of time, what was left on the clocks, and the clock and pace of the moves that the digest has.
void add_clock_facts(Digest& digest, const game::Game& game);

}  // namespace takeback::report
