#pragma once

#include <set>
#include <string>
#include <vector>

#include "support/http_client.hpp"

// What api/openapi.json promises. An operation is named as in "GET /api/v1/games/{id}".
namespace takeback::test {

std::set<std::string> documented_operations();

/// The operation as the file has it, with the references in its parameters and its request body written out.
nlohmann::json description_of(const std::string& operation);

/// Empty if the call fits none.
std::string operation_of(const Call& call);

/// How the reply departs from the file; a field that the file lacks counts too. If the server accepted the call, the
/// call is held to the file as well.
std::vector<std::string> breaches(const Call& call, const Reply& reply);

}  // namespace takeback::test
