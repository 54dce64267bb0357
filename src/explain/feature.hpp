#pragma once

#include <cstdint>

#include "base/enum_names.hpp"
#include "chess/position.hpp"

namespace takeback::explain {

/// Something about one side's position that can be counted on the board.
enum class Feature : std::uint8_t {
  stranded_king,   ///< 1 if the king cannot castle any more, and stands in the centre or shuts in a rook.
  king_shelter,    ///< The king's and neighbouring files that have an own pawn at most two ranks ahead of it.
  king_attackers,  ///< Enemy pieces that attack a square next to the king.
  doubled_pawns,   ///< Pawns that share their file with another.
  isolated_pawns,  ///< Pawns with none on a neighbouring file.
  passed_pawn,     ///< The rank of the foremost, counted from the side's own as 1; 0 without one.
  piece_activity,  ///< Moves of the pieces to squares that no enemy pawn attacks.
  king_activity,   ///< The ranks that the king has advanced, plus its steps from the edge towards the centre.
  seventh_rank,    ///< Rooks there.
  open_files,      ///< Files without pawns that have a rook.
  outposts,        ///< Knights in the enemy's half that a pawn guards, and no pawn can come to attack.
  undeveloped,     ///< Knights and bishops on the home rank.
  centre_pawns,    ///< Pawns on the four centre squares.
  bishop_pair,     ///< 1 with bishops on both colours.
  opposition,      ///< 1 if the kings face each other one square apart, and the other side has to move.
};

constexpr auto enum_names(Feature /*tag*/) {
  return base::names("stranded_king", "king_shelter", "king_attackers", "doubled_pawns", "isolated_pawns",
                     "passed_pawn", "piece_activity", "king_activity", "seventh_rank", "open_files", "outposts",
                     "undeveloped", "centre_pawns", "bishop_pair", "opposition");
}

int measure(Feature feature, const chess::Position& position, chess::Color side);

/// The men that the measure counts, or else the one that it is about.
chess::Bitboard men_behind(Feature feature, const chess::Position& position, chess::Color side);

bool is_pawn_ending(const chess::Board& board);
bool can_castle(const chess::Position& position, chess::Color side);

/// Whether a player would care about it here: a king needs no shelter once the queens are off, for instance.
bool matters(Feature feature, const chess::Position& position, chess::Color side);

}  // namespace takeback::explain
