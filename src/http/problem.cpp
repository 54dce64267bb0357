#include "http/problem.hpp"

#include <string_view>

#include "http/json.hpp"
#include "http/language.hpp"

namespace takeback::http {
namespace {

Status status_of(base::ErrorKind kind) {
  switch (kind) {
    case base::ErrorKind::usage: return Status::bad_request;
    case base::ErrorKind::invalid_input: return Status::unprocessable_content;
    case base::ErrorKind::not_found: return Status::not_found;
    case base::ErrorKind::conflict: return Status::conflict;
    case base::ErrorKind::too_large: return Status::content_too_large;
    case base::ErrorKind::unavailable: return Status::service_unavailable;
  }
  return Status::internal_server_error;
}

std::string_view title_of(Status status) {
  switch (status) {
    case Status::bad_request: return "Bad Request";
    case Status::unauthorized: return "Unauthorized";
    case Status::forbidden: return "Forbidden";
    case Status::not_found: return "Not Found";
    case Status::method_not_allowed: return "Method Not Allowed";
    case Status::conflict: return "Conflict";
    case Status::content_too_large: return "Content Too Large";
    case Status::unprocessable_content: return "Unprocessable Content";
    case Status::too_many_requests: return "Too Many Requests";
    case Status::service_unavailable: return "Service Unavailable";
    default: return "Internal Server Error";
  }
}

}  // namespace

Response problem(const Request& request, Status status, const base::Message& message) {
  Response response = json_response({{"type", "about:blank"},
                                     {"title", title_of(status)},
                                     {"status", static_cast<int>(status)},
                                     {"detail", catalogue_of(request).format(message)},
                                     {"key", message.key},
                                     {"params", api::params_json(message)}},
                                    status);
  response.headers["Content-Type"] = "application/problem+json";
  return response;
}

Response problem(const Request& request, const base::Error& error) {
  return problem(request, status_of(error.kind()), error.message());
}

}  // namespace takeback::http
