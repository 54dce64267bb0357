#pragma once

#include "api/json.hpp"
#include "http/response.hpp"

namespace takeback::http {

using api::Json;

/// The API speaks English, and gives the keys for clients that translate.
const text::Catalogue& english();

Response json_response(const Json& json, Status status = Status::ok);

}  // namespace takeback::http
