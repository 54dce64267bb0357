#pragma once

#include <cstddef>
#include <optional>

#include "tactics/line.hpp"
#include "tactics/motif.hpp"

// Each detector asks whether the solver's move at `ply` makes its motif, and the line then profits by it.
namespace takeback::tactics::detect {

using Detected = std::optional<Finding>;

// mates.cpp
Detected mate(const Line& line, std::size_t ply);
Detected back_rank_mate(const Line& line, std::size_t ply);
Detected smothered_mate(const Line& line, std::size_t ply);

// double_attacks.cpp
Detected fork(const Line& line, std::size_t ply);
Detected discovered_attack(const Line& line, std::size_t ply);
Detected double_check(const Line& line, std::size_t ply);

// pins.cpp
Detected pin(const Line& line, std::size_t ply);
Detected relative_pin(const Line& line, std::size_t ply);

// alignments.cpp
Detected skewer(const Line& line, std::size_t ply);
Detected x_ray_attack(const Line& line, std::size_t ply);
Detected clearance(const Line& line, std::size_t ply);

// guards.cpp
Detected capturing_defender(const Line& line, std::size_t ply);
Detected deflection(const Line& line, std::size_t ply);
Detected interference(const Line& line, std::size_t ply);

// loose_pieces.cpp
Detected hanging_piece(const Line& line, std::size_t ply);
Detected trapped_piece(const Line& line, std::size_t ply);
Detected intermezzo(const Line& line, std::size_t ply);

// offers.cpp
Detected attraction(const Line& line, std::size_t ply);
Detected sacrifice(const Line& line, std::size_t ply);

// pawns.cpp
Detected promotion(const Line& line, std::size_t ply);
Detected advanced_pawn(const Line& line, std::size_t ply);

/// What a detector has seen, short of what can be read from the board.
struct Sighting {  // NOLINT(cppcoreguidelines-pro-type-member-init): a Square has no default
  chess::Square by;
  chess::Bitboard targets;
  std::optional<chess::Square> key_square;
  std::size_t payoff;
};

inline Finding finding(Motif motif, const Line& line, std::size_t ply, const Sighting& seen) {
  return {.motif = motif,
          .ply = ply,
          .role = line[ply].after.board().role_at(seen.by).value_or(line[ply].role),
          .square = seen.by,
          .targets = seen.targets,
          .key_square = seen.key_square,
          .payoff = seen.payoff};
}

/// The solver's first move from `ply` on that takes or promotes; the last of the line if that is mate.
/// A puzzle may stop a move short of its gain, so failing these it is the solver's last move.
std::size_t next_profit(const Line& line, std::size_t ply);

/// Whether the solver's next move after `ply` takes a man that the reply left where it stood.
bool takes_standing_man_next(const Line& line, std::size_t ply);

}  // namespace takeback::tactics::detect
