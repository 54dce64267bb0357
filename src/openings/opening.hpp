#pragma once

#include <string_view>

namespace takeback::openings {

/// The texts are part of the program, so they stay valid.
struct Opening {
  bool operator==(const Opening&) const = default;

  std::string_view eco;   ///< "C50"
  std::string_view name;  ///< "Italian Game: Giuoco Piano"
};

}  // namespace takeback::openings
