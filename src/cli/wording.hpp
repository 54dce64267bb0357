#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "chess/position.hpp"
#include "chess/score.hpp"
#include "cli/table.hpp"
#include "explain/explain.hpp"
#include "game/game.hpp"
#include "review/label.hpp"

// How chess is written in a terminal.
namespace takeback::cli {

/// "12. Nf3" or "12... Nf6", and then the line goes on.
std::string line_text(const Console& console, const chess::Position& start, std::span<const chess::Move> moves);
std::string move_text(const Console& console, const chess::Position& position, chess::Move move);

/// "+0.35" or "#-3", from White's side. Nothing after checkmate.
std::string score_text(std::optional<chess::Score> score);
/// To one decimal, or nothing if unknown.
std::string points_text(const Console& console, std::optional<double> points);

/// "Doe, Jane (1850)"
std::string participant_text(const game::Participant& participant);
std::string date_text(const std::optional<game::Date>& date);

/// Separated by semicolons, since names may have commas of their own.
std::string names_text(const auto& items, const auto& name_of) {
  std::string list;
  for (const auto& item : items) {
    list += (list.empty() ? "" : "; ") + std::invoke(name_of, item);
  }
  return list;
}

Cell label_cell(const Console& console, review::Label label);

/// The move and its label, and then each explanation of it on a line of its own.
void print_commentary(const Console& console, const chess::Position& position, chess::Move move, review::Label label,
                      const explain::Commentary& commentary);

}  // namespace takeback::cli
