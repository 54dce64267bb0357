#pragma once

#include <cstdint>

namespace takeback::http {

enum class Status : std::uint16_t {
  ok = 200,
  created = 201,
  accepted = 202,
  no_content = 204,
  partial_content = 206,
  not_modified = 304,
  bad_request = 400,
  unauthorized = 401,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
  conflict = 409,
  content_too_large = 413,
  range_not_satisfiable = 416,
  unprocessable_content = 422,
  too_many_requests = 429,
  internal_server_error = 500,
  service_unavailable = 503,
};

}  // namespace takeback::http
