#pragma once

#include "api/json.hpp"
#include "app/access/tokens.hpp"

namespace takeback::api {

/// With nothing that would let anyone in.
Json token_json(const app::Token& token);

/// With the secret, which is given this once.
Json issued_token_json(const app::IssuedToken& issued);

}  // namespace takeback::api
