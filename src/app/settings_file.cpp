#include "app/settings_file.hpp"

#include <sstream>

#include <toml++/toml.h>

#include "base/error.hpp"
#include "os/private_file.hpp"

namespace takeback::app {

SettingTexts read_settings_file(const std::filesystem::path& file, bool (*is_known)(std::string_view key)) {
  if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
    return {};
  }
  SettingTexts texts;
  try {
    for (const auto& [key, value] : toml::parse_file(file.string())) {
      if (!is_known(key.str())) {
        throw base::Error(base::ErrorKind::usage, {"setting.unknown", {{"name", key.str()}, {"path", file.string()}}});
      }
      if (!value.is_string() && !value.is_integer()) {
        throw base::Error(base::ErrorKind::usage,
                          {"setting.wrong_type", {{"name", key.str()}, {"path", file.string()}}});
      }
      texts.emplace(key.str(),
                    value.is_string() ? value.value_or(std::string()) : std::to_string(value.value_or(std::int64_t())));
    }
  } catch (const toml::parse_error& error) {
    throw base::Error(base::ErrorKind::usage,
                      {"setting.unreadable_config",
                       {{"path", file.string()}, {"line", error.source().begin.line}, {"cause", error.description()}}});
  }
  return texts;
}

void write_settings_file(const std::filesystem::path& file, const SettingTexts& texts) {
  toml::table table;
  for (const auto& [name, text] : texts) {
    table.insert(name, text);
  }
  std::ostringstream bytes;
  bytes << table << '\n';
  os::replace_private_file(file, bytes.str());
}

}  // namespace takeback::app
