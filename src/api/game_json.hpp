#pragma once

#include "api/json.hpp"
#include "app/explain.hpp"
#include "app/games.hpp"

namespace takeback::api {

Json summary_json(const library::GameSummary& summary, const text::Catalogue& catalogue);
Json review_json(const app::GameReview& reviewed, const text::Catalogue& catalogue);
/// With both engine lines of every move, position by position, for a board. They make it several times as large.
Json playable_review_json(const app::GameReview& reviewed, const text::Catalogue& catalogue);
/// A move as a review has it, with each explanation also as plain text.
Json explained_move_json(const app::ExplainedMove& explained, review::Scheme scheme, const text::Catalogue& catalogue);

}  // namespace takeback::api
