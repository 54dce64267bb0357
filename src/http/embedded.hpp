#pragma once

#include <span>
#include <string_view>

#include "base/embedded_file.hpp"

namespace takeback::http {

/// The built web app, with paths such as "index.html" and "assets/index-B1a2c3.js".
std::span<const base::EmbeddedFile> web_files();

/// The text of api/openapi.json.
std::string_view openapi_text();

}  // namespace takeback::http
