#pragma once

#include <string>

#include "training/exercise.hpp"

// Boards from the solver's side.
namespace takeback::mail {

/// A PNG, with the last move marked.
std::string puzzle_board(const training::Exercise& exercise);
/// Likewise, with a green arrow for the solution's first move and a red one for the game's.
std::string answer_board(const training::Exercise& exercise);

/// Nine lines of chess symbols, for a font of fixed width.
std::string text_board(const chess::Board& board, chess::Color side);

}  // namespace takeback::mail
