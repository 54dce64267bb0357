#pragma once

#include <cstddef>

#include "prose/clause_form.hpp"

// Whether a clause about the board is held against the position of the time that it speaks of.
namespace takeback::prose {

/// Under "Before Nf3", a move must be another one of that position.
bool comes_before(const Reading& reading, const Actor& move);

/// Whether the move can be made at the time that the words up to token `end` name.
bool is_due(const Inquiry& inquiry, const Reading& reading, const Actor& move, std::size_t end);

/// Whether the subject is of the time that the words up to token `end` name.
bool is_in_time(const Inquiry& inquiry, const Reading& reading, const Clause& clause, const Actor& subject,
                std::size_t end);

/// Whether a clause that was found false may still be meant of this subject, in its position.
bool may_look_again(const Reading& reading, const Clause& clause, const Actor& subject);

}  // namespace takeback::prose
