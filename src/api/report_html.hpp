#pragma once

#include <string>

#include "app/report.hpp"
#include "text/catalogue.hpp"

namespace takeback::api {

/// One file that needs no other and runs no script, laid out for paper as well.
std::string report_html(const app::IllustratedReport& report, const text::Catalogue& catalogue);

}  // namespace takeback::api
