#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "chess/position.hpp"

// Moves travel as UCI, separated by spaces.
namespace takeback::cluster {

struct PlayedMoves {
  std::vector<chess::Move> moves;
  chess::Position end;
};

std::string write_moves(std::span<const chess::Move> moves, chess::Variant variant);
/// None unless each move is legal.
std::optional<PlayedMoves> read_moves(const chess::Position& start, std::string_view text);

}  // namespace takeback::cluster
