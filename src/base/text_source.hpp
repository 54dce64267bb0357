#pragma once

#include <cstdint>

#include "base/enum_names.hpp"

namespace takeback::base {

/// Who worded a text. The chess in it is the engine's either way.
enum class TextSource : std::uint8_t { rule, model };

constexpr auto enum_names(TextSource /*tag*/) { return names("rule", "model"); }

}  // namespace takeback::base
