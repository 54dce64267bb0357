#pragma once

#include <cstdint>

#include "base/enum_names.hpp"

namespace takeback::endgames {

/// How an attempt counts.
enum class Result : std::uint8_t {
  solved,
  assisted,  ///< The goal was reached, but with moves that were shown.
  failed,
};

constexpr auto enum_names(Result /*tag*/) { return base::names("solved", "assisted", "failed"); }

}  // namespace takeback::endgames
