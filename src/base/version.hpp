#pragma once

#include <string_view>

namespace takeback::base {

/// The program's version, such as "1.2.0".
std::string_view version();

}  // namespace takeback::base
