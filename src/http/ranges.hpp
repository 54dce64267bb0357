#pragma once

#include <filesystem>
#include <string_view>

#include "http/response.hpp"

namespace takeback::http {

/// A file of a few megabytes, or the one range of it that the request asks for, as RFC 9110 has it. `version` changes
/// whenever the file does. A file that cannot be read is a base::Error.
Response ranged_file(const Request& request, const std::filesystem::path& path, std::string_view media_type,
                     std::string_view version);

}  // namespace takeback::http
