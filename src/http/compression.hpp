#pragma once

#include "http/request.hpp"
#include "http/response.hpp"

namespace takeback::http {

/// Compresses a body of text with gzip, if the client accepts that and it is worth the time.
void compress_if_useful(const Request& request, Response& response);

}  // namespace takeback::http
