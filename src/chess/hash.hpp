#pragma once

#include <cstdint>

#include "chess/position.hpp"

namespace takeback::chess {

/// The same for positions that count as a repetition of each other: men, side to move, castling and en passant.
enum class PositionKey : std::uint64_t {};

/// A Zobrist hash. Keys are stored, so its values must never change.
PositionKey key_of(const Position& position);

}  // namespace takeback::chess
