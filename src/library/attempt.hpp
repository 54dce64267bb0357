#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "library/ids.hpp"
#include "training/answer.hpp"

namespace takeback::library {

/// One try at a puzzle.
struct Attempt {
  bool operator==(const Attempt&) const = default;

  PuzzleId puzzle;
  std::string request_id;                  ///< From the client, so that a repeated request counts once.
  std::optional<std::string> move;         ///< In UCI. None for giving up,
  std::optional<training::Answer> answer;  ///< and then there is no answer to judge.
  std::chrono::sys_seconds at;
};

/// A puzzle in a player's queue.
struct QueuedPuzzle {
  bool operator==(const QueuedPuzzle&) const = default;

  PuzzleId id;
  bool solved = false;
};

}  // namespace takeback::library
