#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "endgames/judge.hpp"
#include "endgames/result.hpp"

// Playing an ending out against the engine. The player moves first.
namespace takeback::endgames {

/// Why play has stopped. The first five are the endings of the rules, in their order.
enum class Reason : std::uint8_t {
  checkmate,
  stalemate,
  insufficient_material,
  threefold_repetition,
  fifty_moves,
  secured,
  held,
  spoiled,
  gave_up,
  withdrawn,  ///< The engine no longer finds the goal even at the start, so the attempt does not count.
};

constexpr auto enum_names(Reason /*tag*/) {
  return base::names("checkmate", "stalemate", "insufficient_material", "threefold_repetition", "fifty_moves",
                     "secured", "held", "spoiled", "gave_up", "withdrawn");
}

/// Where a failed exercise went wrong. Scores are nominal ones.
struct Fault {
  bool operator==(const Fault&) const = default;

  /// Of the last position that still had the goal, or chances of it. A takeback leads there.
  std::size_t index = 0;
  facts::Line best;
  /// What follows the move played there. None where no single move is to blame.
  std::optional<facts::Line> refutation;
};

struct Finish {
  bool operator==(const Finish&) const = default;

  Reason reason = Reason::secured;
  std::optional<Fault> fault{};  ///< None for a success.
};

struct Exercise {
  [[nodiscard]] chess::Color player() const { return history.start().turn(); }
  /// Play goes on, though a search finds the goal neither safe nor gone.
  [[nodiscard]] bool is_in_doubt() const { return !finish && last_firm < history.plies(); }

  Goal goal = Goal::win;
  chess::History history{chess::Position()};
  /// The first move that went wrong in the game that the exercise is from.
  std::optional<chess::Move> game_move{};
  std::optional<Basis> basis{};  ///< Of the latest verdict.
  /// The player's latest turn at which the goal was not in doubt.
  std::size_t last_firm = 0;
  std::optional<chess::Move> hint{};  ///< For the position on the board.
  bool was_hinted = false;
  std::optional<Finish> finish{};
  /// Of the first finish. No takeback changes it.
  std::optional<Result> result{};
};

// These three need an exercise that is not finished. If the engine fails, they leave it half changed.

/// Judges the player's legal move and, unless that ends the exercise, answers it.
void play(Exercise& exercise, chess::Move move, Judge& judge);
void give_hint(Exercise& exercise, Judge& judge);
void give_up(Exercise& exercise, Judge& judge);

/// The moves for which a draw has still to be held, if it stays as safe or as doubtful as it is.
std::optional<int> moves_to_hold(const Exercise& exercise);
/// The moves that the fifty-move rule leaves for a win, once they are few enough to matter.
std::optional<int> moves_to_progress(const Exercise& exercise);

/// Goes back to where a failed exercise went wrong.
void take_back(Exercise& exercise);

}  // namespace takeback::endgames
