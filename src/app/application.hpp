#pragma once

#include "app/settings.hpp"
#include "app/startup.hpp"
#include "engine/pool.hpp"
#include "store/database.hpp"

namespace takeback::app {

engine::Settings engine_settings(const Settings& settings);

/// An open data folder and its engines: what the services work on. Safe to use from many threads.
class Application {
public:
  /// Brings the library up to date with this version of the program. No engine starts until one is needed.
  explicit Application(Settings settings, const Startup& startup = {});

  /// As the operator gave them.
  [[nodiscard]] const Settings& settings() const { return settings_; }
  /// With those that the Settings page has saved, which may change at any time. It reads a file.
  [[nodiscard]] Settings current_settings() const;
  [[nodiscard]] store::Database& database() { return database_; }
  [[nodiscard]] engine::Pool& engines() { return engines_; }
  /// The startup's stop, for work that many requests share.
  [[nodiscard]] const std::stop_token& closing() const { return closing_; }

private:
  Settings settings_;
  std::stop_token closing_;
  store::Database database_;
  engine::Pool engines_;
};

}  // namespace takeback::app
