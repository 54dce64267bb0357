#pragma once

#include <chrono>
#include <optional>
#include <span>

#include "api/json.hpp"
#include "chess/position.hpp"
#include "chess/score.hpp"

namespace takeback::api {

/// From White's side. Null after checkmate, where a distance of 0 could not say who won.
Json score_json(std::optional<chess::Score> score);

Json move_json(const chess::Position& position, chess::Move move);
/// Each move with the position after it.
Json line_json(const chess::Position& start, std::span<const chess::Move> moves);

Json seconds_json(std::optional<std::chrono::milliseconds> time);

}  // namespace takeback::api
