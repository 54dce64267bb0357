#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace takeback::text {

/// "May 3, 2030" or "3. Mai 2030".
std::string long_date(std::chrono::local_days day, std::string_view language);

}  // namespace takeback::text
