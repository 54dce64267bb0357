#pragma once

#include <optional>

#include "prose/actions.hpp"
#include "prose/claim.hpp"
#include "prose/subjects.hpp"

namespace takeback::prose {

/// The parts of a clause about the board, and what its grammar tells.
struct Clause {
  /// Nothing if the parts do not make a clause that is understood, as with a passive that no predicate has.
  static std::optional<Clause> of(const Reading& reading, const Tree* noun, const Tree* helpers, const Tree& body,
                                  const Predicate* predicate);

  const Tree* noun;
  /// What fits the predicate's pattern; with no predicate, an `action`.
  const Tree* body;
  const Predicate* predicate;
  Casting casting{};
  Mood mood = Mood::plain;
  bool is_imperative = false;
  bool is_now = false;
  bool is_then = false;
  /// It tells what has happened, and not what can or would.
  bool is_done = false;
};

}  // namespace takeback::prose
