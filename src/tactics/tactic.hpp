#pragma once

#include <optional>
#include <vector>

#include "tactics/gain.hpp"
#include "tactics/motif.hpp"

namespace takeback::tactics {

/// Raise it when the same line would give another tactic, so that stored games are gone over again.
inline constexpr int version = 1;

/// What an engine's line wins, and how.
struct Tactic {
  Gain gain;
  /// Those of the line as far as the gain is in hand, the headline first. A plain win of material has none.
  std::vector<Finding> findings;
};

/// Nothing if the line wins nothing.
std::optional<Tactic> find_tactic(const Line& engine_line);

}  // namespace takeback::tactics
