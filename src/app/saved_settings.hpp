#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/settings.hpp"

// The settings that the Settings page may change. They are kept in a private file of the data folder, apart from the
// library, so that no backup or export holds a secret. A flag, a variable or config.toml goes before them.
namespace takeback::app {

/// The settings of the start, with what has been saved until now.
Settings with_saved_settings(Settings settings);

struct ShownSetting {
  std::string_view name;
  Secrecy secrecy;
  std::string text;  ///< Empty for a secret.
  bool is_set;
  bool is_fixed;  ///< By the operator, so that the page cannot change it.
};

std::vector<ShownSetting> shown_settings(const Settings& settings);

/// Saves all of the changes or none. An empty text removes a setting.
/// A new address makes it forget the secret that went to the old one, unless that is given again.
void save_settings(const Settings& settings, const SettingTexts& changes);

}  // namespace takeback::app
