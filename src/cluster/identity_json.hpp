#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "cluster/report.hpp"

// What reports and results have in common.
namespace takeback::cluster {

nlohmann::json identity_json(const WorkerIdentity& worker);
/// Throws nlohmann::json::exception.
WorkerIdentity identity_from(const nlohmann::json& fields);

/// A name that is not UTF-8 gets U+FFFD.
inline std::string json_text(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace takeback::cluster
