#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "repertoire/game_opening.hpp"

// The stored form of a game's opening, in little-endian words of 16 bits. It is derived, so it may change together with
// repertoire::version.
//   opening   = move count, book plies, White's exit + 1, Black's exit + 1, packed move..., appraisal...
//   appraisal = the mover's packed best score, packed played score, packed best move
namespace takeback::store {

std::vector<std::uint8_t> encode_opening(const repertoire::GameOpening& opening);

/// None if the bytes are damaged.
std::optional<repertoire::GameOpening> decode_opening(std::span<const std::uint8_t> bytes);

}  // namespace takeback::store
