#pragma once

#include <span>

#include "api/report_wording.hpp"
#include "text/markup.hpp"

namespace takeback::api {

using text::Markup;
using text::tag;

/// On paper, rows without a value are left out, and so is a table without one.
Markup table_markup(const report::Table& table, const ReportWording& words);

Markup calendar_markup(std::span<const report::ActiveDay> days, const ReportWording& words);

}  // namespace takeback::api
