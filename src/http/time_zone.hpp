#pragma once

#include "app/settings.hpp"
#include "http/request.hpp"
#include "text/time_zone.hpp"

namespace takeback::http {

/// The zone of the query's `time_zone`, else of the Time-Zone header, else the server's own. A browser may know a zone
/// that is too new for the server, so an unknown name is passed over in the header, and refused only in the query.
text::TimeZone time_zone_of(const Request& request, const app::Settings& settings);

}  // namespace takeback::http
