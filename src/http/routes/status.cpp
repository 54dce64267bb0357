#include <string>

#include "base/version.hpp"
#include "http/embedded.hpp"
#include "http/event_stream.hpp"
#include "http/inputs.hpp"
#include "http/language.hpp"
#include "http/routes/routes.hpp"

namespace takeback::http {
namespace {

Json analysis_status_json(const app::AnalysisStatus& status) {
  return {{"state", api::value(status.state)},
          {"jobs", status.jobs},
          {"min_jobs", status.min_jobs},
          {"max_jobs", status.max_jobs},
          {"total", status.total},
          {"done", status.done},
          {"provisional", status.provisional},
          {"failed", status.failed},
          {"seconds_left", api::rounded(status.seconds_left)}};
}

Json status_json(Services& services, const text::Catalogue& catalogue) {
  // A sync that starts stores nothing yet, but clients must see it. Both numbers only grow, and so does their sum.
  const std::int64_t revision = store::revision(services.database.read()) + services.sync.changes();
  const app::AnalysisStatus status = services.analysis.status();
  return {
      {"version", base::version()},
      {"revision", revision},
      {"games", status.total},
      {"engine",
       {{"name", api::value(status.engine_name)}, {"problem", api::message_json(status.engine_problem, catalogue)}}},
      {"analysis", analysis_status_json(status)}};
}

Response get_status(Services& services, const Request& request) {
  return json_response(status_json(services, catalogue_of(request)));
}

Response stream_events(Services& services, const Request& request) {
  const auto read = [&services, &catalogue = catalogue_of(request)] {
    return api::dump(status_json(services, catalogue));
  };
  return event_stream(request, {.event = "status", .read = read});
}

Response update_analysis(Services& services, const Request& request) {
  const Body body(request);
  const std::optional<bool> paused = body.boolean("paused");
  const app::AnalysisStatus status = services.analysis.status();
  if (const std::optional<int> jobs = body.integer("jobs", {status.min_jobs, status.max_jobs})) {
    services.analysis.set_jobs(*jobs);
  }
  if (paused) {
    services.analysis.set_paused(*paused);
  }
  return get_status(services, request);
}

Response get_openapi(Services& /*services*/, const Request& /*request*/) {
  return {.headers = {{"Content-Type", "application/json"}}, .body = std::string(openapi_text())};
}

}  // namespace

std::vector<Operation> status_operations() {
  return {
      {"GET", "/status", get_status},
      {"GET", "/events", stream_events},
      {"PATCH", "/analysis", update_analysis},
      {"GET", "/openapi.json", get_openapi},
  };
}

}  // namespace takeback::http
