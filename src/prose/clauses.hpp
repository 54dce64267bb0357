#pragma once

#include <vector>

#include "prose/reading.hpp"

namespace takeback::prose {

/// Each way to go on by one true clause about the board.
std::vector<Reading> after_board_clause(Inquiry& inquiry, const Reading& reading);

}  // namespace takeback::prose
