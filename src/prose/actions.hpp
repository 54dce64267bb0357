#pragma once

#include <cstdint>
#include <vector>

#include "prose/reading.hpp"

// Clauses that say that a move is made.
namespace takeback::prose {

enum class Mood : std::uint8_t {
  plain,
  narrated,  ///< "You played": it is a move of the game.
  possible,  ///< "You can play", "if you play": it is any move of the facts.
  advised,   ///< "Play", "you should play": it is the best.
  forced,    ///< "You must play": no other is known to be as good.
};

/// Whether a move may be spoken of in a mood.
bool suits(const Actor& move, Mood mood);

/// The moves that a side or a man is truly said to make.
std::vector<Actor> moves_made(const Inquiry& inquiry, const Reading& reading, const Tree& action, const Actor& doer,
                              Mood mood);

/// Whether it truly cannot, should not or did not make the move.
bool is_truly_not_made(const Inquiry& inquiry, const Reading& reading, const Tree& action, const Actor& doer,
                       Mood mood);

/// The readings that go on after an `occasion`, such as "after Nf3" or "if Black takes".
std::vector<Reading> after_occasion(Inquiry& inquiry, const Reading& reading, const Tree& occasion);

}  // namespace takeback::prose
