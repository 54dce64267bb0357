#pragma once

#include <filesystem>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "pgn/reader.hpp"
#include "support/chess.hpp"
#include "support/paths.hpp"

namespace takeback::pgn {

inline std::vector<game::ReadGame> read_all(const std::string& text) {
  std::istringstream stream(text);
  Reader reader(stream);
  std::vector<game::ReadGame> games;
  while (auto game = reader.next()) {
    games.push_back(std::move(*game));
  }
  return games;
}

/// Each game's moves in SAN, or the reason for its skip, with " | " between games.
inline std::string outline(const std::string& text) {
  std::string line;
  for (const game::ReadGame& game : read_all(text)) {
    line += line.empty() ? "" : " | ";
    line += game ? test::sans(game->history()) : std::string(base::name_of(game.error().reason));
  }
  return line;
}

using TableRow = std::map<std::string, std::string>;

inline std::vector<TableRow> read_table(const std::filesystem::path& path) {
  const std::string text = test::read_file(path);
  const auto lines = base::split(text, '\n');
  const auto names = base::split(base::trim(lines.front()), '\t');
  std::vector<TableRow> rows;
  for (std::size_t line = 1; line < lines.size() && !lines[line].empty(); ++line) {
    const auto cells = base::split(lines[line], '\t');
    rows.emplace_back();
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      rows.back()[std::string(names.at(cell))] = cells[cell];
    }
  }
  return rows;
}

}  // namespace takeback::pgn
