#pragma once

#include <cstdint>

#include "base/enum_names.hpp"

namespace takeback::game {

enum class TimeClass : std::uint8_t { ultra_bullet, bullet, blitz, rapid, classical, daily };

constexpr auto enum_names(TimeClass /*tag*/) {
  return base::names("ultra_bullet", "bullet", "blitz", "rapid", "classical", "daily");
}

}  // namespace takeback::game
