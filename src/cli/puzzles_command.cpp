#include "api/puzzle_json.hpp"
#include "app/players.hpp"
#include "app/training.hpp"
#include "chess/fen.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/wording.hpp"

namespace takeback::cli {
namespace {

Row puzzle_row(const Console& console, const app::GamePuzzle& entry) {
  const training::Puzzle& puzzle = entry.puzzle;
  return {{library::to_string(entry.id.game)},
          {date_text(entry.header.date)},
          {move_text(console, entry.position(), puzzle.played)},
          label_cell(console, puzzle.label),
          {line_text(console, entry.position(), puzzle.solution)},
          {chess::to_fen(entry.position())}};
}

void print_puzzles(const Console& console, const std::vector<app::GamePuzzle>& puzzles) {
  std::vector<Row> rows;
  rows.reserve(puzzles.size());
  for (const app::GamePuzzle& puzzle : puzzles) {
    rows.push_back(puzzle_row(console, puzzle));
  }
  print_table(console,
              {{"cli.column.game", Align::right},
               {"cli.column.date"},
               {"cli.column.move"},
               {"cli.column.label"},
               {"cli.column.better"},
               {"cli.column.position"}},
              std::move(rows));
}

ExitCode run_puzzles(Context& context) {
  const auto limit = context.arguments().number("--limit", 1);
  const auto player = app::choose_player(context.database(), context.arguments().text("--player"));
  const auto puzzles =
      player ? app::list_puzzles(context.database(), player->id, limit) : std::vector<app::GamePuzzle>();
  if (!player) {
    context.console().warn({"cli.players.none"});
  }
  if (context.wants_json()) {
    context.print_json(api::array_of(puzzles, api::solved_puzzle_json));
  } else if (!puzzles.empty()) {
    print_puzzles(context.console(), puzzles);
  } else if (player) {
    context.console().say({"cli.puzzles.none", {{"player", player->name}}});
  }
  return ExitCode::success;
}

}  // namespace

Command puzzles_command() {
  return {.name = "puzzles",
          .help_key = "cli.help.puzzles",
          .parameters = {{"--player", "cli.help.puzzles_player"}, {"--limit", "cli.help.limit"}},
          .run = run_puzzles};
}

}  // namespace takeback::cli
