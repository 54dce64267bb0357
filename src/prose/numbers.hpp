#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "prose/tokens.hpp"

namespace takeback::prose {

/// "1,200", "+1.5" or "62%".
std::optional<Number> parse_digits(std::string_view word);

/// "first" or "1st" is 0, up to the eighth.
std::optional<int> parse_ordinal(std::string_view word);

/// Makes one token of each number in words, such as "sixty-two per cent" or "two point five".
std::vector<Token> with_numbers_read(std::vector<Token> tokens);

}  // namespace takeback::prose
