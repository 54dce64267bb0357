#pragma once

#include <cstddef>

#include "explain/comparison.hpp"
#include "explain/draft.hpp"

// What a move does on the board, for where its line wins nothing. Each that tells writes one sentence and returns true,
// or writes nothing.
namespace takeback::explain {

/// The reply to the worse move was in the air, and the better move makes it illegal or too dear.
bool prevents_reply(const Comparison& comparison);

/// The move at `ply` puts a piece where it can be won, and its side stands no worse for it.
bool is_sound_sacrifice(const Branch& branch, std::size_t ply);

/// The better move parries a threat that the worse one suffers from.
bool tell_defence(Draft& draft, const Comparison& comparison);

/// The king's move at `ply` takes the opposition in a pawn ending.
bool tell_opposition(Draft& draft, const Branch& branch, std::size_t ply);

/// The move castles, trades, or challenges a pawn.
bool tell_useful_move(Draft& draft, const Branch& branch);

}  // namespace takeback::explain
