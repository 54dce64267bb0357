#pragma once

#include <string>

namespace takeback::library {

/// What the user wrote about a position of a game.
struct Note {
  bool operator==(const Note&) const = default;

  int ply = 0;  ///< The position is the one after so many plies.
  std::string text;
};

}  // namespace takeback::library
