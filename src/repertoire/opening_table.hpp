#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "repertoire/played_opening.hpp"

namespace takeback::repertoire {

/// Book exits are listed for openings played so often, once there are so many costly ones in all.
inline constexpr int min_games_for_exits = 3;
inline constexpr int min_costly_exits = 3;

/// The player's games of one colour in one family of openings.
struct OpeningRow {
  chess::Color color = chess::Color::white;
  std::string family;
  std::vector<std::size_t> games;
  Results results;
  std::vector<chess::Move> line;    ///< The player's usual way to the position that gives the family its name.
  int analysed_exits = 0;           ///< Games in which the player's exit has an evaluation.
  std::vector<Visit> costly_exits;  ///< The most expensive first.
  /// The first of those that is also costly by the median of the games with the same exit: one analysis can be off.
  std::optional<Visit> costliest_exit{};
};

/// Every row, the most played first.
std::vector<OpeningRow> opening_table(PlayedOpenings games);

/// The most expensive exit of one of the rows, if there is enough evidence to list it.
std::optional<Visit> listed_exit(std::span<const OpeningRow> rows, const OpeningRow& row);

}  // namespace takeback::repertoire
