#pragma once

#include "api/json.hpp"
#include "app/openings.hpp"

namespace takeback::api {

/// The fields that say whose games a reply is about.
Json whose_json(const app::ResolvedScope& person);
/// Of the last named position on the line.
Json opening_name_json(const chess::History& line);

Json tree_json(const app::TreeStep& step, const text::Catalogue& catalogue);
Json opening_table_json(const app::OpeningTable& table);
Json repeated_errors_json(const app::RepeatedErrors& found, app::Window window);

}  // namespace takeback::api
