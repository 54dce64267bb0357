#pragma once

#include "api/json.hpp"
#include "app/games.hpp"

namespace takeback::api {

Json summary_json(const library::GameSummary& summary, const text::Catalogue& catalogue);
Json review_json(const app::GameReview& reviewed, const text::Catalogue& catalogue);

}  // namespace takeback::api
