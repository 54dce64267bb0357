#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "app/solving.hpp"

// One's own errors as a plain queue, each with its game in view and answered in one move. An unknown id is a
// base::Error.
namespace takeback::app {

struct GamePuzzle {
  OpenExercise open;
  training::Solution solution;
  int times = 1;  ///< In how many games its player has gone wrong in this position.
};

/// Any move that the engine has a line for can be retried, whether or not it is in a player's queue.
GamePuzzle get_puzzle(Application& application, library::PuzzleId id);

/// The puzzles from a player's own errors, in the order in which they are offered.
std::vector<GamePuzzle> list_puzzles(Application& application, library::PlayerId player, training::Day today,
                                     std::optional<int> limit = {});

struct NextPuzzle {
  std::optional<GamePuzzle> puzzle;
  int open = 0;
  int solved = 0;
};

/// The first puzzle not yet solved; or the one that follows `after`, which has just been tried or skipped.
/// Without a player, it is the library's first player's.
NextPuzzle next_puzzle(Application& application, std::optional<library::PlayerId> player,
                       std::optional<library::PuzzleId> after);

struct AttemptRequest {
  std::string id;                   ///< Made by the client, so that a repeated request counts once.
  std::optional<std::string> move;  ///< In UCI. None gives up.
  training::Moment now{};
};

struct AttemptResult {
  [[nodiscard]] bool shows_solution() const { return !tried || training::is_correct(tried->answer); }

  GamePuzzle puzzle;
  std::optional<JudgedAnswer> tried;             ///< None for giving up.
  std::optional<explain::Explanation> why_best;  ///< Only where the solution is shown.
};

/// Judges the move, and records the attempt. The day's first counts in the schedule.
AttemptResult attempt_puzzle(Application& application, library::PuzzleId id, const AttemptRequest& request,
                             const std::stop_token& stop = {});

}  // namespace takeback::app
