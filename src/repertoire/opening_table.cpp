#include "repertoire/opening_table.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "chess/hash.hpp"
#include "openings/book.hpp"
#include "repertoire/habit.hpp"

namespace takeback::repertoire {
namespace {

/// Where the game first has a name of its family.
std::size_t plies_into_family(const GameOpening& opening, std::string_view family) {
  chess::Position position;
  for (std::size_t index = 0; index < opening.book_plies; ++index) {
    position.play(opening.moves[index]);
    if (const auto named = openings::name_of(position); named && openings::family_of(named->name) == family) {
      return index + 1;
    }
  }
  return opening.book_plies;
}

chess::Position position_at(PlayedOpenings games, Visit visit) {
  chess::Position position;
  for (const chess::Move move : line_to(games, visit)) {
    position.play(move);
  }
  return position;
}

bool is_borne_out(PlayedOpenings games, const OpeningRow& row, Visit exit) {
  const chess::Position position = position_at(games, exit);
  const chess::Move move = games[exit.game].opening.moves[exit.index];
  std::vector<Visit> alike;
  for (const std::size_t game : row.games) {
    const GameOpening& opening = games[game].opening;
    const auto index = opening.exits[row.color];
    if (index && opening.moves[*index] == move &&
        key_of(position_at(games, {.game = game, .index = *index})) == key_of(position)) {
      alike.push_back({.game = game, .index = *index});
    }
  }
  const auto median = habit_of(games, position, std::move(alike)).appraisal;
  return median && is_costly(*median);
}

void complete_row(OpeningRow& row, PlayedOpenings games) {
  std::vector<Visit> entries;
  for (const std::size_t game : row.games) {
    const GameOpening& opening = games[game].opening;
    row.results.add(games[game]);
    entries.push_back({.game = game, .index = plies_into_family(opening, row.family)});
    const auto exit = opening.exits[row.color];
    if (const auto appraisal = exit ? opening.appraisal(*exit) : std::nullopt) {
      ++row.analysed_exits;
      if (is_costly(*appraisal)) {
        row.costly_exits.push_back({.game = game, .index = exit.value()});
      }
    }
  }
  row.line = usual_line(games, entries);
  std::ranges::stable_sort(row.costly_exits, std::greater(), [&](Visit exit) {
    return games[exit.game].opening.appraisal(exit.index).value().centipawn_loss();
  });
  const auto shown = std::ranges::find_if(row.costly_exits, [&](Visit exit) { return is_borne_out(games, row, exit); });
  if (shown != row.costly_exits.end()) {
    row.costliest_exit = *shown;
  }
}

}  // namespace

std::vector<OpeningRow> opening_table(PlayedOpenings games) {
  std::map<std::pair<chess::Color, std::string_view>, std::vector<std::size_t>> members;
  for (std::size_t game = 0; game < games.size(); ++game) {
    if (!games[game].name.empty()) {
      members[{games[game].color, openings::family_of(games[game].name)}].push_back(game);
    }
  }
  std::vector<OpeningRow> rows;
  for (auto& [key, indices] : members) {
    rows.push_back({.color = key.first, .family = std::string(key.second), .games = std::move(indices)});
    complete_row(rows.back(), games);
  }
  std::ranges::stable_sort(rows, std::greater(), [](const OpeningRow& row) { return row.games.size(); });
  return rows;
}

std::optional<Visit> listed_exit(std::span<const OpeningRow> rows, const OpeningRow& row) {
  std::ptrdiff_t costly_in_all = 0;
  for (const OpeningRow& any : rows) {
    costly_in_all += std::ssize(any.costly_exits);
  }
  if (std::ssize(row.games) < min_games_for_exits || costly_in_all < min_costly_exits) {
    return std::nullopt;
  }
  return row.costliest_exit;
}

}  // namespace takeback::repertoire
