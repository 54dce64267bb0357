#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/enum_names.hpp"
#include "chess/move.hpp"
#include "review/grade.hpp"
#include "tactics/motif.hpp"

namespace takeback::training {

/// A position in which a player went wrong.
struct Puzzle {
  bool operator==(const Puzzle&) const = default;

  /// Of the error among the game's moves, and so of the position to solve. Its ply is one more.
  std::size_t index = 0;
  chess::Color solver = chess::Color::white;
  chess::Move played{};
  review::Label label = review::Label::mistake;
  review::MoveScores scores;  ///< The solver's, with the solution and with the error.
  /// The best move, and its line until mate or until the gain is in hand. It ends with a move of the solver.
  std::vector<chess::Move> solution;
  std::vector<tactics::Motif> motifs;  ///< The headline first.
  int difficulty = 0;                  ///< From 0 to 100.
  /// Puzzles of greater merit are offered first. It can be compared across games.
  int merit = 0;
};

/// Why an error makes no puzzle.
enum class Omission : std::uint8_t {
  unconfirmed,    ///< No deeper search of our own has checked it.
  already_lost,   ///< Even the best move would not have saved the game.
  still_winning,  ///< The error did not endanger the win.
  same_idea,      ///< It is one of a run of errors about one idea, and another of them is the puzzle.
  refuted,        ///< The check of the position finds no error.
  unclear,        ///< Its searches disagree on the best move, or on what that is worth.
};

constexpr auto enum_names(Omission /*tag*/) {
  return base::names("unconfirmed", "already_lost", "still_winning", "same_idea", "refuted", "unclear");
}

}  // namespace takeback::training
