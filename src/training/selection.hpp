#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "facts/facts.hpp"
#include "training/puzzle.hpp"

// Which errors of a game are worth drilling.
namespace takeback::training {

/// Goes up with every change to what `select_puzzles` answers, so that stored puzzles are derived again.
inline constexpr int version = 2;

/// With the best move at or below minus this, the game was lost; with the error at or above it, it is still won.
inline constexpr int settled_centipawns = 300;

/// Whether the game was lost before the error or is still won after it. A missed mate is never left out.
std::optional<Omission> find_settled(review::MoveScores scores);

/// A mate that a player can be expected to see.
bool is_short_mate(chess::RelativeScore score);

struct OmittedError {
  bool operator==(const OmittedError&) const = default;

  std::size_t index = 0;
  Omission reason = Omission::unconfirmed;
};

/// Every error of both sides is in one of the two lists, in the order of the game.
struct Selection {
  std::vector<Puzzle> puzzles;
  std::vector<OmittedError> omitted;
};

/// Errors are those of the `standard` scheme, so that puzzles stay the same whichever scheme is on show.
Selection select_puzzles(const chess::History& history, const facts::GameFacts& facts);

/// The position before move `index` as a puzzle, whether or not it would be selected: any move can be retried, and a
/// puzzle stays answerable when a deeper analysis drops it. There is none without a verdict and a best move.
std::optional<Puzzle> puzzle_at(const chess::History& history, const facts::GameFacts& facts, std::size_t index);

}  // namespace takeback::training
