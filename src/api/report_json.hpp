#pragma once

#include "api/json.hpp"
#include "app/report.hpp"

namespace takeback::api {

Json report_json(const app::IllustratedReport& report, const text::Catalogue& catalogue);
Json evidence_json(const app::EvidencePage& page, const text::Catalogue& catalogue);

}  // namespace takeback::api
