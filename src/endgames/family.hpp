#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/enum_names.hpp"
#include "chess/history.hpp"

namespace takeback::endgames {

/// The kinds of endgame, by the pieces left. Pawns make no difference, and every board belongs to exactly one.
enum class Family : std::uint8_t {
  pawn,
  knight,
  bishop,
  opposite_bishops,  ///< One each, on squares of different colours.
  bishop_against_knight,
  minor_pieces,  ///< Bishops and knights, more than one against one.
  rook,
  rook_against_minor,  ///< One side has no rook, and more minor pieces than the other.
  rook_and_minor,
  queen,
  queen_and_pieces,
};

constexpr auto enum_names(Family /*tag*/) {
  return base::names("pawn", "knight", "bishop", "opposite_bishops", "bishop_against_knight", "minor_pieces", "rook",
                     "rook_against_minor", "rook_and_minor", "queen", "queen_and_pieces");
}

/// A family that lasts for fewer plies was only passed through, as in the middle of an exchange.
inline constexpr std::size_t lasting_plies = 4;

Family family_of(const chess::Board& board);

/// A run of a game's moves that were all played in one family.
struct Stretch {
  bool operator==(const Stretch&) const = default;

  Family family = Family::pawn;
  std::size_t first = 0;  ///< The index of its first move.
  std::size_t end = 0;    ///< One past that of its last.
};

/// The index of the first move that is played in the endgame.
std::optional<std::size_t> endgame_start(const chess::History& history);

/// Each family that the game reaches, in order. One that comes back after a promotion is listed only the first time.
std::vector<Stretch> families_reached(const chess::History& history);

}  // namespace takeback::endgames
