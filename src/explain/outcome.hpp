#pragma once

#include <cstdint>
#include <optional>

#include "base/enum_names.hpp"
#include "chess/score.hpp"

namespace takeback::explain {

enum class Outcome : std::uint8_t { loss, draw, win };

constexpr auto enum_names(Outcome /*tag*/) { return base::names("loss", "draw", "win"); }

/// Stockfish scales its scores so that at +1.00 it wins half its games against itself. At twice that it wins nearly
/// all.
inline constexpr int won_centipawns = 200;
inline constexpr int drawn_centipawns = 75;

/// What best play leads to. Between a draw and a win there are scores that promise neither.
constexpr std::optional<Outcome> outcome_of(chess::RelativeScore score) {
  const int centipawns = score.clamped_centipawns(won_centipawns);
  if (centipawns == won_centipawns || centipawns == -won_centipawns) {
    return centipawns > 0 ? Outcome::win : Outcome::loss;
  }
  return centipawns <= drawn_centipawns && centipawns >= -drawn_centipawns ? std::optional(Outcome::draw)
                                                                           : std::nullopt;
}

}  // namespace takeback::explain
