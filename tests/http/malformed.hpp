#pragma once

#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "support/http_client.hpp"

// Calls made up from api/openapi.json, for a library that holds `two_games`. None names a host, so that no route can be
// led to call one.
namespace takeback::test {

/// One that fits the operation's description, and names things that exist as far as can be guessed.
Call plausible_call(const std::string& operation, std::mt19937& random);

/// Plausible ones, spoiled: each parameter and each member of the body in `ways` ways, and the body as a whole.
std::vector<Call> malformed_calls(const std::string& operation, std::size_t ways, std::mt19937& random);

}  // namespace takeback::test
