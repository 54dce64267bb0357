#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/game.hpp"

// The stored form of a game's tags and plies. It is our own because an import writes millions of plies, and building
// a JSON tree for them would take longer than reading the file.
//
// Numbers are LEB128, and a text is its length and its bytes.
//   body = tag count, (name, value)..., ply count, ply...
//   ply  = packed move, flags, then what the flags announce from the lowest bit up: clock in ms, elapsed in ms,
//          packed score, packed better move, comment
namespace takeback::store {

std::vector<std::uint8_t> encode_body(const game::Game& game);

/// Fills the tags and plies of a game whose start is set. False if the bytes are damaged or a move is illegal.
[[nodiscard]] bool decode_body(std::span<const std::uint8_t> bytes, game::Game& game);

}  // namespace takeback::store
