#pragma once

#include <optional>
#include <span>
#include <vector>

#include "chess/hash.hpp"
#include "explain/explain.hpp"
#include "review/review.hpp"

// The moves of a game that exercises can be made of, with what they are chosen and filtered by.
namespace takeback::library {

struct MoveEntry {
  bool operator==(const MoveEntry&) const = default;

  int ply = 0;
  chess::Color solver = chess::Color::white;
  chess::PositionKey position{};
  chess::Move played{};
  review::Phase phase = review::Phase::opening;
};

struct PuzzleEntry {
  bool operator==(const PuzzleEntry&) const = default;

  MoveEntry move;
  int merit = 0;
  int difficulty = 0;
  std::optional<int> missed_mate_in{};
  std::optional<explain::Cause> cause{};
  std::vector<tactics::Motif> missed{};  ///< The headline first, as in the next.
  std::vector<tactics::Motif> allowed{};
  bool punishes = false;    ///< The solution wins something that the opponent's last move gave away.
  bool is_blunder = false;  ///< The error itself gives something away.
};

struct SoundEntry {
  bool operator==(const SoundEntry&) const = default;

  MoveEntry move;
  bool is_calm = false;
};

/// The review is of the `standard` scheme, and the commentary has an entry for each ply.
std::vector<PuzzleEntry> puzzle_entries(const chess::History& history, const facts::GameFacts& facts,
                                        const review::Review& review, std::span<const explain::Commentary> commentary);
std::vector<SoundEntry> sound_entries(const chess::History& history, const review::Review& review);

}  // namespace takeback::library
