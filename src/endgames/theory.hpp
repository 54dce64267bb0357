#pragma once

#include <optional>

#include "base/message.hpp"
#include "endgames/solver.hpp"

// The textbook reasons for a result: zugzwang, the opposition, key squares and the square of the pawn. One is given
// only where the solver bears it out.
namespace takeback::endgames {

struct Idea {
  base::Message sentence;
  chess::Bitboard squares{};
  bool needs_reply = false;  ///< It is true of the board after the reply, not before.
};

/// The squares from which a king forces a lone pawn through, whoever is to move, unless the pawn is simply taken.
chess::Bitboard key_squares(chess::Color side, chess::Square pawn);

/// The squares from which a king catches a lone pawn that is about to move.
chess::Bitboard square_of_pawn(chess::Color side, chess::Square pawn);

/// Why the player's goal is gone in `reached`, where the opponent is to move and plays `reply`.
std::optional<Idea> idea_behind_loss(Solver& solver, const chess::Position& reached, chess::Move reply, Goal goal);

/// Why the move keeps the mover's goal.
std::optional<Idea> idea_behind_move(Solver& solver, const chess::Position& position, chess::Move move, Goal goal);

}  // namespace takeback::endgames
