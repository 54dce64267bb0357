#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "explain/explain.hpp"
#include "training/check.hpp"
#include "training/solution.hpp"
#include "training/view.hpp"

namespace takeback::training {

/// A position to solve, with what the engine knows of it. The solver's moves are its steps, which count from 0.
struct Exercise {
  [[nodiscard]] const chess::Position& position() const { return lead_up.current(); }
  [[nodiscard]] chess::Color solver() const { return position().turn(); }
  [[nodiscard]] std::span<const chess::Move> solution() const { return std::span(best.moves).first(plies); }
  [[nodiscard]] std::size_t steps() const { return (plies + 1) / 2; }

  /// The moves up to a step, and the best line from there.
  [[nodiscard]] chess::History history_at(std::size_t step) const;
  [[nodiscard]] facts::Line best_at(std::size_t step) const;
  /// The best few lines of one search at a step, the best first; none if it has not been checked.
  [[nodiscard]] std::span<const facts::Line> options_at(std::size_t step) const;

  chess::History lead_up;
  facts::Line best;
  std::size_t plies = 1;              ///< Of `best` that are the solution. The last is the solver's.
  std::optional<facts::Line> played;  ///< It begins with the move of the game.
  std::vector<std::vector<facts::Line>> options{};
  /// There is nothing to find, and any move will do that is no error.
  bool is_calm = false;
};

/// The last two plies, which tell a recapture from a win of material.
chess::History last_moves_of(const chess::History& history);

/// Before move `index`, from the analysis of its game. There is none without a verdict and a best move.
std::optional<Exercise> exercise_from_analysis(const chess::History& history, const facts::GameFacts& facts,
                                               std::size_t index);
Exercise exercise_from_check(const chess::History& lead_up, const Check& check);

bool can_be_seen_as(View view, const Exercise& exercise);
Exercise seen_as(View view, const Exercise& exercise);

/// With its motifs and difficulty.
Solution solution_of(const Exercise& exercise);

/// On a line tried at a step, against the best there, which is given the score `best`.
explain::Commentary criticise(const Exercise& exercise, std::size_t step, const facts::Line& tried, chess::Score best);
/// On the move of the game, or else on the second best.
explain::Commentary commentary_on(const Exercise& exercise);

/// What a checked position can be set as.
enum class Use : std::uint8_t {
  none,
  puzzle,
  blunder,  ///< A puzzle, whose move of the game also loses material or allows mate.
  sound,    ///< The move of the game is good, and gives nothing away.
  calm,     ///< Besides, several moves are about as good, and the best wins nothing.
};

constexpr auto enum_names(Use /*tag*/) { return base::names("none", "puzzle", "blunder", "sound", "calm"); }

constexpr bool is_puzzle(Use use) { return use == Use::puzzle || use == Use::blunder; }
constexpr bool is_safe(Use use) { return use == Use::sound || use == Use::calm; }

Use use_of(const chess::History& lead_up, const Check& check);

/// Whether an error with this cause hands the opponent mate or material.
bool gives_something_away(explain::Cause cause);

}  // namespace takeback::training
