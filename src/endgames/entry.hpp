#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/enum_names.hpp"
#include "facts/facts.hpp"
#include "game/game.hpp"

// How a player stood on entering an endgame, and whether the game's result lived up to that.
namespace takeback::endgames {

enum class Standing : std::uint8_t { winning, level, worse };

constexpr auto enum_names(Standing /*tag*/) { return base::names("winning", "level", "worse"); }

/// From this evaluation on a player is winning, and from as far below zero worse.
inline constexpr int winning_centipawns = 150;

constexpr Standing standing_of(chess::RelativeScore score) {
  const int centipawns = score.clamped_centipawns(winning_centipawns);
  if (centipawns == winning_centipawns) {
    return Standing::winning;
  }
  return centipawns == -winning_centipawns ? Standing::worse : Standing::level;
}

struct Entry {
  [[nodiscard]] Standing standing() const { return standing_of(score); }

  bool operator==(const Entry&) const = default;

  std::size_t index;           ///< Of the player's first move.
  chess::RelativeScore score;  ///< The player's, before that move.
};

/// The player's first turn from move `first` on, which is the start of the endgame or of a family. There is none if the
/// player never moved again, or the facts have a gap there.
std::optional<Entry> entry_of(const chess::History& history, const facts::GameFacts& facts, std::size_t first,
                              chess::Color player);

/// A winning endgame is held by winning, a level one by not losing, and a worse one always. A flag that falls changes
/// the result like anything else. An unfinished game has no answer.
std::optional<bool> is_held(Standing standing, game::Result result, chess::Color player);

/// The points by which the result fell short: of 1 from a winning entry, and of a half from a level one.
double points_dropped(Standing standing, game::Result result, chess::Color player);

}  // namespace takeback::endgames
