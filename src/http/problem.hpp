#pragma once

#include "base/error.hpp"
#include "http/response.hpp"

namespace takeback::http {

/// RFC 9457 problem details. They carry the message's key and parameters, so that the web app can translate it.
Response problem(const Request& request, Status status, const base::Message& message);
Response problem(const Request& request, const base::Error& error);

}  // namespace takeback::http
