#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "app/application.hpp"
#include "explain/explanation.hpp"
#include "game/game.hpp"
#include "library/ids.hpp"
#include "training/answer.hpp"

// Retrying one's own errors. An unknown id is a base::Error.
namespace takeback::app {

struct GamePuzzle {
  [[nodiscard]] const chess::Position& position() const { return lead_up.current(); }

  library::PuzzleId id;
  training::Puzzle puzzle;
  game::Header header;
  chess::History lead_up;                          ///< The game up to the position to solve.
  std::optional<std::chrono::milliseconds> spent;  ///< On the error.
};

/// Any move that the engine has a line for can be retried, whether or not it is in a player's queue.
GamePuzzle get_puzzle(store::Database& database, library::PuzzleId id);

/// The puzzles from a player's own errors, in the order in which they are offered.
std::vector<GamePuzzle> list_puzzles(store::Database& database, library::PlayerId player,
                                     std::optional<int> limit = {});

struct NextPuzzle {
  std::optional<GamePuzzle> puzzle;
  int open = 0;
  int solved = 0;
};

/// The first puzzle not yet solved; or the one that follows `after`, which has just been tried or skipped.
/// Without a player, it is the library's first player's.
NextPuzzle next_puzzle(store::Database& database, std::optional<library::PlayerId> player,
                       std::optional<library::PuzzleId> after);

struct AttemptRequest {
  std::string id;                   ///< Made by the client, so that a repeated request counts once.
  std::optional<std::string> move;  ///< In UCI. None gives up.
};

struct JudgedAnswer {
  chess::Move move{};
  training::Answer answer = training::Answer::wrong;
  review::MoveScores scores;
  std::vector<chess::Move> refutation;          ///< Of a move that is not correct, from the position after it.
  std::optional<explain::Explanation> why_bad;  ///< Likewise.
};

struct AttemptResult {
  [[nodiscard]] bool shows_solution() const { return !tried || training::is_correct(tried->answer); }

  GamePuzzle puzzle;
  std::optional<JudgedAnswer> tried;             ///< None for giving up.
  std::optional<explain::Explanation> why_best;  ///< Only where the solution is shown.
};

/// Judges the move, by the engine unless the stored analysis settles it, and records the attempt.
AttemptResult attempt_puzzle(Application& application, library::PuzzleId id, const AttemptRequest& request,
                             const std::stop_token& stop = {});

}  // namespace takeback::app
