#pragma once

#include <span>
#include <string_view>

// What the Method page prints, taken from the constants that the judgement itself uses.
namespace takeback::app {

struct Constant {
  std::string_view name;  ///< Part of the API. A scheme's own start with the scheme.
  double value;
};

std::span<const Constant> method_constants();

}  // namespace takeback::app
