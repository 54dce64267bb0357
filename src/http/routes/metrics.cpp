#include <ctime>
#include <fstream>
#include <iterator>
#include <string>
#include <string_view>

#include <fmt/format.h>
#include <unistd.h>

#include "base/version.hpp"
#include "http/routes/routes.hpp"

namespace takeback::http {
namespace {

/// Prometheus's text format. No label holds anything that a user wrote, so none needs escaping.
class Exposition {
public:
  void begin(std::string_view name, std::string_view type, std::string_view help) {
    name_ = name;
    fmt::format_to(std::back_inserter(text_), "# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
  }
  void add(std::string_view suffix_and_labels, auto value) {
    fmt::format_to(std::back_inserter(text_), "{}{} {}\n", name_, suffix_and_labels, value);
  }
  void gauge(std::string_view name, std::string_view help, auto value) {
    begin(name, "gauge", help);
    add("", value);
  }

  [[nodiscard]] const std::string& text() const { return text_; }

private:
  std::string name_;
  std::string text_;
};

void expose_analysis(Exposition& out, const app::AnalysisStatus& status) {
  out.gauge("takeback_games", "Games in the library.", status.total);
  out.gauge("takeback_games_analysed", "Games with their final analysis.", status.done);
  out.gauge("takeback_games_failed", "Games whose analysis failed.", status.failed);
  out.gauge("takeback_analysis_jobs", "Games that may be analysed at once.", status.jobs);
  out.begin("takeback_analysis_state", "gauge", "1 for the state that analysis is in.");
  for (const app::AnalysisState state : base::all_values<app::AnalysisState>()) {
    out.add(fmt::format(R"({{state="{}"}})", base::name_of(state)), state == status.state ? 1 : 0);
  }
}

void expose_requests(Exposition& out, const Traffic::Tallies& tallies) {
  const auto labels_of = [](const auto& route) {
    return fmt::format(R"(method="{}",route="{}")", route.first, route.second);
  };
  out.begin("takeback_http_requests_total", "counter", "Requests answered.");
  for (const auto& [route, tally] : tallies) {
    for (const auto& [status, count] : tally.answers) {
      out.add(fmt::format(R"({{{},status="{}"}})", labels_of(route), static_cast<int>(status)), count);
    }
  }
  out.begin("takeback_http_request_duration_seconds", "histogram", "From the end of a request to its answer's start.");
  for (const auto& [route, tally] : tallies) {
    const std::string labels = labels_of(route);
    std::uint64_t count = 0;
    for (const auto& answers : tally.answers) {
      count += answers.second;
    }
    for (std::size_t bucket = 0; bucket < tally.within.size(); ++bucket) {
      out.add(fmt::format(R"(_bucket{{{},le="{}"}})", labels, Traffic::bucket_seconds.at(bucket)),
              tally.within.at(bucket));
    }
    out.add(fmt::format(R"(_bucket{{{},le="+Inf"}})", labels), count);
    out.add(fmt::format("_sum{{{}}}", labels), tally.seconds);
    out.add(fmt::format("_count{{{}}}", labels), count);
  }
}

void expose_process(Exposition& out) {
  long mapped_pages = 0;
  long resident_pages = 0;
  if (std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages) {
    out.gauge("process_resident_memory_bytes", "Memory held, engines apart.", resident_pages * sysconf(_SC_PAGESIZE));
  }
  out.begin("process_cpu_seconds_total", "counter", "Processor time used, engines apart.");
  out.add("", static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

}  // namespace

Response get_metrics(Services& services, const Request& /*request*/) {
  Exposition out;
  out.begin("takeback_build_info", "gauge", "The program's version.");
  out.add(fmt::format(R"({{version="{}"}})", base::version()), 1);
  expose_analysis(out, services.analysis.status());
  Traffic& traffic = *services.traffic;
  out.gauge("takeback_http_connections", "Open connections.", traffic.connections().load());
  out.gauge("takeback_http_engine_requests", "Requests that use or await an engine.", traffic.engine_askers().load());
  expose_requests(out, traffic.tallies());
  expose_process(out);
  return {.headers = {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}}, .body = out.text()};
}

}  // namespace takeback::http
