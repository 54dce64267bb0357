#pragma once

#include <cstdint>

#include "chess/position.hpp"

namespace takeback::chess {

/// The number of legal lines of `depth` plies: the usual proof of a move generator.
std::uint64_t perft(const Position& position, int depth);

}  // namespace takeback::chess
