#pragma once

#include "explain/comparison.hpp"
#include "explain/explanation.hpp"

// Words for moves that were not bad.
namespace takeback::explain {

/// For a brilliant move: what it offers, and what it gets.
Explanation praise_sacrifice(const Branch& played);

/// For a great move, compared with the next best.
Explanation praise_only_move(const Comparison& comparison);

/// For a move that keeps a forced mate, but not the shortest.
Explanation name_faster_mate(const Branch& best, const Branch& played);

}  // namespace takeback::explain
