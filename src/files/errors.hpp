#pragma once

#include <string_view>
#include <system_error>

#include "base/error.hpp"

namespace takeback::files {

/// An error whose message names the file, as each of this folder does.
base::Error file_error(base::ErrorKind kind, std::string_view file, base::Message message);

base::Error cannot_read(std::string_view file, std::error_code reason);

}  // namespace takeback::files
