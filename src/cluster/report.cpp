#include "cluster/report.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <random>

#include <fmt/core.h>

#include "base/utf8.hpp"
#include "cluster/identity_json.hpp"

namespace takeback::cluster {
namespace {

using nlohmann::json;

constexpr std::size_t longest_name = 120;

std::string name_from(const json& text) {
  return std::string(base::utf8_prefix(text.get<std::string>(), longest_name));
}

json kit_json(const Kit& kit) {
  return {{"protocol", kit.protocol}, {"engine", kit.engine}, {"profiles", kit.profiles}};
}

Kit kit_from(const json& fields) {
  return {.protocol = fields.at("protocol").get<int>(),
          .engine = name_from(fields.at("engine")),
          .profiles = fields.at("profiles").get<std::map<std::string, int>>()};
}

}  // namespace

json identity_json(const WorkerIdentity& worker) {
  return {{"id", worker.id}, {"name", worker.name}, {"kit", kit_json(worker.kit)}};
}

WorkerIdentity identity_from(const json& fields) {
  return {.id = name_from(fields.at("id")), .name = name_from(fields.at("name")), .kit = kit_from(fields.at("kit"))};
}

std::string encode(const Report& report) {
  json in_hand = json::array();
  for (const JobId& job : report.in_hand) {
    in_hand.push_back(job.text());
  }
  return json_text({{"worker", identity_json(report.worker)},
                    {"cores", report.cores},
                    {"in_hand", std::move(in_hand)},
                    {"failing", report.is_failing}});
}

std::optional<Report> decode_report(std::string_view text) {
  try {
    const json fields = json::parse(text);
    Report report{.worker = identity_from(fields.at("worker")),
                  .cores = std::clamp(fields.at("cores").get<int>(), 0, Report::most_cores),
                  .is_failing = fields.at("failing").get<bool>()};
    for (const json& job : fields.at("in_hand")) {
      if (auto id = JobId::parse(job.get<std::string>())) {
        report.in_hand.push_back(std::move(*id));
      }
    }
    return report;
  } catch (const json::exception&) {
    return std::nullopt;
  }
}

std::string encode(const Terms& terms) { return json_text({{"library", terms.library}, {"kit", kit_json(terms.kit)}}); }

std::optional<Terms> decode_terms(std::string_view text) {
  try {
    const json fields = json::parse(text);
    return Terms{.library = name_from(fields.at("library")), .kit = kit_from(fields.at("kit"))};
  } catch (const json::exception&) {
    return std::nullopt;
  }
}

std::string random_token() {
  std::random_device source;
  return fmt::format("{:016x}", std::uniform_int_distribution<std::uint64_t>()(source));
}

}  // namespace takeback::cluster
