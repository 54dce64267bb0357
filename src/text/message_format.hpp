#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace takeback::text {

/// Fills in an ICU MessageFormat pattern, or gives nothing if it is malformed or a parameter has the wrong type.
/// As in the web app, a whole number in a plain `{name}` is written as it is (a port, a year), while
/// `{name, number}` and the `#` of a plural follow the language.
std::optional<std::string> format_pattern(std::string_view pattern, std::string_view language,
                                          std::span<const base::Param> params);

}  // namespace takeback::text
