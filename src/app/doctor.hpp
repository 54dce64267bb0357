#pragma once

#include <cstdint>
#include <vector>

#include "app/settings.hpp"
#include "base/enum_names.hpp"
#include "base/message.hpp"

namespace takeback::app {

enum class Health : std::uint8_t { ok, warning, failed };

constexpr auto enum_names(Health /*tag*/) { return base::names("ok", "warning", "failed"); }

enum class Subject : std::uint8_t {
  library,
  access,
  engine,
  resources,
  disk,
  tablebases,
  ffmpeg,
  speech,
  model,
  mail,
  broker
};

constexpr auto enum_names(Subject /*tag*/) {
  return base::names("library", "access", "engine", "resources", "disk", "tablebases", "ffmpeg", "speech", "model",
                     "mail", "broker");
}

struct Check {
  Subject subject;
  Health health;
  base::Message finding;
};

/// Tries what the program needs, each apart from the others, so that one fault hides no other.
std::vector<Check> examine(const Settings& settings);

}  // namespace takeback::app
