#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace takeback::prose {

enum class Form : std::uint8_t { base, with_s, with_ing, past };

struct Inflection {
  /// The same for all forms of a word, and not always a word itself: "mov" for "move" and "moving".
  std::string stem;
  Form form = Form::base;
};

/// Of an English word in lower case.
Inflection inflection_of(std::string_view word);

/// Whether a word is in a list that is separated by spaces.
bool is_among(std::string_view word, std::string_view list);

}  // namespace takeback::prose
