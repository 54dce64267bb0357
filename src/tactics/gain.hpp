#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "tactics/line.hpp"

namespace takeback::tactics {

/// Captures are followed until the position is quiet, and for at least this many plies.
inline constexpr std::size_t least_plies_followed = 5;

/// What an engine's line wins for the solver.
struct Gain {
  /// The line as far as the exchanges are over. If the engine's stops in the middle of one, it is played out.
  Line settled;
  /// How many plies of it put the gain in hand. The last of them is the solver's: a capture, a promotion or mate.
  std::size_t plies = 0;
  bool mates = false;
  /// The change of material over `settled`, in pawns. Short of mate it is at least 1.
  int material = 0;
  /// The men taken and given over `settled`, dearest first, without those that were traded like for like.
  std::vector<chess::Role> won;
  std::vector<chess::Role> lost;
};

/// Nothing if the line neither ends in the solver's mate nor wins material soon, by force and for good. Taking back
/// what the lead-in took is no gain in itself, though `material` counts it where the line wins more.
std::optional<Gain> find_gain(const Line& line);

}  // namespace takeback::tactics
