#pragma once

#include "endgames/judge.hpp"

namespace takeback::endgames {

/// The move of an opponent who resists. An engine left to itself plays any drawing move when it cannot win, and gives
/// its pieces away to put off mate. Among the moves that keep its result, this one keeps its men, plays on, and leaves
/// the player the fewest good replies. The game must not be over.
chess::Move resist(Judge& judge, const chess::History& history, Goal players_goal);

}  // namespace takeback::endgames
