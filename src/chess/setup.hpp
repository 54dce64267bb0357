#pragma once

#include <cstdint>
#include <optional>

#include "base/enum_names.hpp"
#include "chess/board.hpp"

namespace takeback::chess {

enum class Variant : std::uint8_t { standard, chess960 };

constexpr auto enum_names(Variant /*tag*/) { return base::names("standard", "chess960"); }

/// What a FEN says. It may be nonsense; a Position is one that has been checked.
struct Setup {
  bool operator==(const Setup&) const = default;

  Board board;
  Color turn = Color::white;
  Bitboard castling_rooks;
  std::optional<Square> en_passant;  ///< The square that a pawn has just skipped.
  int halfmove_clock = 0;            ///< Plies since the last capture or pawn move.
  int move_number = 1;
};

enum class SetupError : std::uint8_t {
  malformed_fen,
  wrong_king_count,
  pawn_on_back_rank,
  too_much_material,
  opponent_in_check,
  impossible_check,
};

constexpr auto enum_names(SetupError /*tag*/) {
  return base::names("malformed_fen", "wrong_king_count", "pawn_on_back_rank", "too_much_material", "opponent_in_check",
                     "impossible_check");
}

/// Why no game could reach the setup, if that is plain to see. Engines crash on such positions.
std::optional<SetupError> find_defect(const Setup& setup);

/// Those of the setup's castling rights whose king and rook stand where the variant requires.
Bitboard usable_castling_rooks(const Setup& setup, Variant variant);

/// Whether the setup has castling rights that only Chess960 allows.
bool needs_chess960(const Setup& setup);

}  // namespace takeback::chess
