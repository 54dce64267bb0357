#pragma once

#include "http/inputs.hpp"
#include "library/scope.hpp"

namespace takeback::http {

/// Reads the parameters whose names in api/openapi.json begin with `Scope`.
library::Scope scope_of(const Parameters& query);

}  // namespace takeback::http
