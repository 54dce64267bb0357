#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/enum_names.hpp"
#include "chess/color.hpp"

namespace takeback::repertoire {

/// What the victim did. Only the list of traps can call a move a fall.
enum class TrapResponse : std::uint8_t {
  avoided,
  fell,
  erred,    ///< The analysis shows that the move was bad, though it is not the trap's.
  unknown,  ///< The list does not know the move, and there is no analysis.
};

constexpr auto enum_names(TrapResponse /*tag*/) { return base::names("avoided", "fell", "erred", "unknown"); }

/// A trap that stood on the board in a game.
struct TrapEncounter {
  bool operator==(const TrapEncounter&) const = default;

  std::string trap;  ///< Its id.
  chess::Color victim = chess::Color::white;
  int ply = 0;  ///< Of the victim's move.
  TrapResponse response = TrapResponse::unknown;
  /// False without a fall. None where the game ended first, or neither the list nor an analysis can tell.
  std::optional<bool> punished = false;
};

/// An encounter as one of the two players lived it.
enum class TrapOutcome : std::uint8_t {
  avoided,
  fell,
  entered,  ///< As the victim, and left by a move that is neither the fall nor known to be sound.
  executed,
  missed,
  sprung,  ///< The opponent fell, and it is not known whether the punishment kept the gain.
  set,     ///< The opponent did not fall.
};

constexpr auto enum_names(TrapOutcome /*tag*/) {
  return base::names("avoided", "fell", "entered", "executed", "missed", "sprung", "set");
}

constexpr TrapOutcome outcome_for(const TrapEncounter& encounter, chess::Color side) {
  const bool fell = encounter.response == TrapResponse::fell;
  if (side == encounter.victim) {
    if (encounter.response == TrapResponse::avoided) {
      return TrapOutcome::avoided;
    }
    return fell ? TrapOutcome::fell : TrapOutcome::entered;
  }
  if (!fell) {
    return TrapOutcome::set;
  }
  if (!encounter.punished) {
    return TrapOutcome::sprung;
  }
  return *encounter.punished ? TrapOutcome::executed : TrapOutcome::missed;
}

}  // namespace takeback::repertoire
