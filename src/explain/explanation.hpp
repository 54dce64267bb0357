#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/enum_names.hpp"
#include "base/message.hpp"
#include "explain/claim.hpp"

namespace takeback::explain {

enum class ArrowKind : std::uint8_t { move, attack, guard };

constexpr auto enum_names(ArrowKind /*tag*/) { return base::names("move", "attack", "guard"); }

struct Arrow {
  bool operator==(const Arrow&) const = default;

  chess::Square from;
  chess::Square to;
  ArrowKind kind;
};

/// A few sentences about a move, and what shows them on the board.
struct Explanation {
  std::vector<base::Message> sentences;
  /// From the position before the move.
  std::vector<chess::Move> line;
  /// The squares and arrows belong to the position after so many plies of the line.
  std::size_t at = 0;
  chess::Bitboard squares;
  std::vector<Arrow> arrows;
  /// All that the sentences assert.
  std::vector<Claim> claims;
};

}  // namespace takeback::explain
