#pragma once

#include <filesystem>
#include <string_view>

#include "app/settings.hpp"

namespace takeback::app {

/// A TOML file of texts and whole numbers. One that does not exist is empty. An unknown key is refused.
SettingTexts read_settings_file(const std::filesystem::path& file, bool (*is_known)(std::string_view key));

/// Only the file's owner can read it.
void write_settings_file(const std::filesystem::path& file, const SettingTexts& texts);

}  // namespace takeback::app
