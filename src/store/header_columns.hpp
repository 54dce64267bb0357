#pragma once

#include <string_view>

#include "game/game.hpp"
#include "store/query.hpp"

// How a game's header lies in the table `games`.
namespace takeback::store {

inline constexpr std::string_view header_columns =
    "white, white_rating, black, black_rating, result, site, site_id, url, played_at, date_precision, event, round, "
    "time_control, time_class";

/// Both go through `header_columns` in order.
void bind_header(Query& query, const game::Header& header);
game::Header take_header(Query& query);

/// The value of the column site_id.
std::optional<std::string> site_id_of(const game::Header& header);

}  // namespace takeback::store
