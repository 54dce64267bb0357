#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "chess/history.hpp"
#include "facts/searcher.hpp"
#include "training/puzzle.hpp"

// A closer look at one position than the analysis of a game can afford, before it is set as an exercise.
// The engine sees what the solver will see: the position, without the game's repetitions.
namespace takeback::training {

/// Goes up with every change to the searches, or to what they are found fit for, so that checks are made again.
inline constexpr int check_version = 1;

/// A later move of a solution is asked for only if every other is so many points worse.
inline constexpr double clear_gap = 10;
inline constexpr std::size_t longest_solution_moves = 5;

/// Engine facts, and so stored.
struct Check {
  bool operator==(const Check&) const = default;

  std::vector<facts::Line> candidates;  ///< The best few moves of one search, the best first.
  facts::Line best;                     ///< From a deeper search, if the first of them did not stand out.
  std::optional<facts::Line> played;    ///< It begins with the move of the game, if there was one.
  /// The best two moves at each later turn of the solver. Each follows the best line of the one before.
  std::vector<std::vector<facts::Line>> follow_ups{};
  std::uint64_t nodes = 0;
};

/// Of the last position of `lead_up`, which must have a legal move. The same engine on one thread always agrees.
Check check_position(const chess::History& lead_up, std::optional<chess::Move> played, facts::Searcher& searcher);

/// Why the position makes no puzzle after all. Without a move of the game, it needs one clearly best move.
std::optional<Omission> find_flaw(const Check& check, chess::Color solver);

struct MainLine {
  facts::Line line;
  std::size_t plies = 1;  ///< As far as the solver has one clearly best move. The last is the solver's.
};

MainLine main_line_of(const Check& check, chess::Color solver);

}  // namespace takeback::training
