#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "prose/check.hpp"

namespace takeback::prose {

/// A sheet, with texts that are true of it and texts that are not.
struct Cases {
  std::string name;
  Sheet sheet{};
  std::vector<std::string> true_texts{};
  std::vector<std::string> false_texts{};
};

/// Reads lines of these kinds:
///
///     sheet NAME
///     player white
///     position FEN                       of the sheet, or of the fact above it
///     fact ID TEXT
///     subject TEXT
///     name TEXT
///     best|played|other|lead_in [cp=N] [mate=N] [win|draw|loss] [LABEL] [only] : SAN...
///     + TRUE TEXT
///     - FALSE TEXT
///
/// A lead-in starts from the normal position, and any other line from the last position given.
std::vector<Cases> parse_cases(std::string_view text);

/// From tests/fixtures/prose. A sheet without facts takes those of its name in sheets.txt.
std::vector<Cases> read_cases(std::string_view file);

/// A sheet of sheets.txt.
Sheet sheet_named(std::string_view name);

}  // namespace takeback::prose
