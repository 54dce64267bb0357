#pragma once

#include <optional>
#include <span>
#include <vector>

#include "report/leaks.hpp"

namespace takeback::report {

struct Strength {
  bool operator==(const Strength&) const = default;

  Sentence name;
  std::vector<Sentence> description;
  Figure figure;
  bool is_clear = false;  ///< Otherwise it may be luck, and the description says so.
};

/// Where the player is most surely ahead of their opponents, or of their own usual score in an opening. It is never
/// a leak.
std::optional<Strength> find_strength(std::span<const Card> cards, std::span<const Leak> leaks);

}  // namespace takeback::report
