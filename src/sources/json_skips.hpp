#pragma once

#include <string_view>

#include "game/skip.hpp"

// Why a game in a site's JSON cannot be used.
namespace takeback::sources {

game::Skip unsupported_variant(std::string_view name);
game::Skip invalid_start(std::string_view fen);
game::Skip bad_move(const chess::Position& position, std::string_view san, chess::MoveError error);
game::Skip no_moves();
game::Skip too_many_moves();
game::Skip still_in_progress();
game::Skip damaged_json();
game::Skip oversized_json();

}  // namespace takeback::sources
