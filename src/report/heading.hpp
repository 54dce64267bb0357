#pragma once

#include "report/report.hpp"

namespace takeback::report {

Heading heading_of(const Study& study);

}  // namespace takeback::report
