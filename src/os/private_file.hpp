#pragma once

#include <filesystem>
#include <string_view>

namespace takeback::os {

/// Writes a file that only its owner can read. Whatever happens, it holds all of the old bytes or all of the new.
/// Throws base::Error.
void replace_private_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace takeback::os
