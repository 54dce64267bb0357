#pragma once

#include <cstddef>
#include <optional>

#include "explain/comparison.hpp"
#include "explain/draft.hpp"

// Positional reasons: what differs between two lines once both are quiet, and still differs further on.
namespace takeback::explain {

struct Contrast {
  Feature feature;
  chess::Color side;  ///< Whose feature it is.
  std::size_t plies;  ///< How far into both lines it shows.
};

/// The clearest difference in favour of the better branch, if any is clear.
std::optional<Contrast> find_contrast(const Comparison& comparison);

/// Each writes a verdict on its own branch's move, and then the count that it rests on.
void tell_drawback(Draft& draft, const Comparison& comparison, const Contrast& contrast);
void tell_merit(Draft& draft, const Comparison& comparison, const Contrast& contrast);

/// Only the count, in the line of `branch`.
void tell_count(Draft& draft, const Branch& branch, const Branch& other, const Contrast& contrast);

}  // namespace takeback::explain
