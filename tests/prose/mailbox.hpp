#pragma once

#include <vector>

#include "statements.hpp"

namespace takeback::prose {

/// What stands where, attacks, guards and pins: worked out square by square from a FEN, with none of our bitboards.
/// What holds only in `later` is doubtful.
std::vector<Relation> board_relations(const chess::Position& position, const chess::Position& later);

}  // namespace takeback::prose
