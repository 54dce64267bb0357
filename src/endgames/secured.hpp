#pragma once

#include <cstddef>

#include "endgames/judge.hpp"

// When an exercise may end before the rules end it. The player is the side to move at the start, and at the end.
namespace takeback::endgames {

/// A win is in hand from this score on, with a lead of a rook; or of a piece, if pawns are left to promote.
inline constexpr int secured_centipawns = 400;
inline constexpr int heavy_lead = 5;
inline constexpr int light_lead = 3;
/// The lesser lead must have grown by so many pawns during the exercise.
inline constexpr int light_gain = 2;

/// A draw is held after so many moves; one that the engine has doubts about, after the greater number.
inline constexpr std::size_t holding_moves = 15;
inline constexpr std::size_t doubtful_holding_moves = 25;

/// The player has won material, has more than enough, and has neither a check nor a far advanced pawn to deal with.
/// An elementary mate has no material to win, so it is played to the end, and so is any mate in one.
bool is_win_secured(const chess::History& history, const Assessment& worth);

/// The opponent has lost, during the exercise, whatever gave hope of a win.
bool is_danger_over(const chess::History& history);

}  // namespace takeback::endgames
