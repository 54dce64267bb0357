#pragma once

#include <span>
#include <vector>

#include "chess/position.hpp"

namespace takeback::training {

/// The moves of an engine's line up to the one with which the side to move gives mate, or has won material that it
/// keeps. Empty if the line does neither by force.
std::vector<chess::Move> winning_part(const chess::Position& position, std::span<const chess::Move> line);

}  // namespace takeback::training
