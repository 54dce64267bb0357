#pragma once

#include <string_view>

namespace takeback::openings {

/// data/openings.tsv, which the build puts inside the program.
std::string_view table_text();

}  // namespace takeback::openings
