#pragma once

#include "api/json.hpp"
#include "app/importer.hpp"

namespace takeback::api {

Json skipped_json(const app::SkippedGame& skipped, const text::Catalogue& catalogue);
Json import_json(const app::ImportReport& report, const text::Catalogue& catalogue);

}  // namespace takeback::api
