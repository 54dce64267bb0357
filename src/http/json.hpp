#pragma once

#include "api/json.hpp"
#include "http/response.hpp"

namespace takeback::http {

using api::Json;

Response json_response(const Json& json, Status status = Status::ok);

}  // namespace takeback::http
