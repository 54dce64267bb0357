#pragma once

#include <span>

#include "base/embedded_file.hpp"
#include "http/request.hpp"
#include "http/response.hpp"

namespace takeback::http {

/// The file at the request's path. The address of one of the app's own views gets index.html, so that reloading works.
Response serve_web_app(std::span<const base::EmbeddedFile> files, const Request& request);

}  // namespace takeback::http
