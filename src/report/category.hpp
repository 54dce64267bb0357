#pragma once

#include <cstdint>

#include "chess/history.hpp"
#include "report/enum_set.hpp"

namespace takeback::report {

/// A kind of position, as one side sees it.
enum class Category : std::uint8_t {
  own_isolani,  ///< A d-pawn without c- and e-pawns, before the endgame.
  their_isolani,
  opposite_castling,  ///< Before the endgame.
  king_in_centre,     ///< On the d- or e-file, late and before the endgame, against a queen.
  early_queens_off,
  own_bishop_pair,  ///< Against a side without one.
  their_bishop_pair,
  opposite_bishops,  ///< One each, whatever else is on the board.
  exchange_up,
  exchange_down,
  closed_centre,  ///< Pawns are locked on both the d- and the e-file.
  passed_pawn,    ///< An own one.
};
constexpr auto enum_names(Category /*tag*/) {
  return base::names("own_isolani", "their_isolani", "opposite_castling", "king_in_centre", "early_queens_off",
                     "own_bishop_pair", "their_bishop_pair", "opposite_bishops", "exchange_up", "exchange_down",
                     "closed_centre", "passed_pawn");
}

/// A game reaches a category if so many of its moves in a row are played in it.
inline constexpr int category_plies = 4;
/// From this move on a king in the centre has been left there, and queens that go do not go early.
inline constexpr int settled_move = 15;

chess::ByColor<EnumSet<Category>> categories_reached(const chess::History& history);

}  // namespace takeback::report
