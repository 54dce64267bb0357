#include <istream>

#include "api/json.hpp"
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "files/content.hpp"
#include "files/text_stream.hpp"
#include "files/walk.hpp"
#include "tactics/difficulty.hpp"
#include "tactics/motifs.hpp"
#include "tactics/puzzle_csv.hpp"

namespace takeback::cli {
namespace {

/// A file with neither a header nor a puzzle in so many lines is of another kind.
constexpr int lines_given_a_chance = 5;

/// "mateIn2" is named under "motif.mate_in_2".
base::Message motif_name(tactics::Motif motif) {
  std::string key = "motif.";
  for (const char sign : base::name_of(motif)) {
    key += base::is_lower(sign) ? std::string{sign} : std::string{'_', base::to_lower(sign)};
  }
  return {key};
}

void print_tags(const Context& context, const tactics::PuzzleRow& puzzle) {
  const std::vector<tactics::Motif> motifs = motifs_of(find_motifs(puzzle.solution));
  const int difficulty = difficulty_of(puzzle.solution);
  if (context.wants_json()) {
    context.print_json({{"id", puzzle.id},
                        {"motifs", api::array_of(motifs, [](tactics::Motif motif) { return api::value(motif); })},
                        {"difficulty", difficulty}});
    return;
  }
  const Console& console = context.console();
  std::string names;
  for (const tactics::Motif motif : motifs) {
    names += (names.empty() ? "" : ", ") + console.text(motif_name(motif));
  }
  console.say({"motifs.tags",
               {{"id", puzzle.id},
                {"motifs", names.empty() ? console.text({"motifs.none"}) : names},
                {"level", base::name_of(tactics::level_of(difficulty))},
                {"difficulty", difficulty}}});
}

/// Prints each puzzle as it is read, since Lichess's own file has millions. Returns whether there was any.
bool tag_rows(const Context& context, const std::string& file, std::istream& rows) {
  std::optional<tactics::PuzzleColumns> columns;
  bool has_puzzles = false;
  std::string row;
  for (std::int64_t line = 1; std::getline(rows, row); ++line) {
    if (base::trim(row).empty()) {
      continue;
    }
    if (const auto named = tactics::PuzzleColumns::from_header(row)) {
      columns = named;
    } else if (const auto puzzle = columns.value_or(tactics::PuzzleColumns()).read(row)) {
      print_tags(context, *puzzle);
      has_puzzles = true;
    } else if (columns || has_puzzles || line <= lines_given_a_chance) {
      context.console().warn(
          {"motifs.skipped", {{"file", file}, {"line", line}, {"cause", context.console().text(puzzle.error())}}});
    } else {
      break;
    }
  }
  return has_puzzles;
}

ExitCode run_motifs(Context& context) {
  const std::string name = context.arguments().required("FILE");
  bool has_puzzles = false;
  bool has_problems = false;
  const auto on_file = [&](const files::PlainFile& file) {
    files::TextStream rows(*file.bytes);
    if (files::content_of(rows.head()) == files::Content::text && tag_rows(context, file.name, rows)) {
      has_puzzles = true;
    }
  };
  const auto on_problem = [&](const std::string& /*file*/, const base::Error& error) {
    context.console().warn(error.message());
    has_problems = true;
  };
  walk(name == "-" ? files::Input::standard_input() : files::Input::path(name),
       {.on_file = on_file, .on_problem = on_problem});
  if (!has_puzzles && !has_problems) {
    throw base::Error(base::ErrorKind::invalid_input, {"motifs.no_puzzles", {{"file", name}}});
  }
  return has_problems ? ExitCode::failure : ExitCode::success;
}

}  // namespace

Command motifs_command() {
  return {.name = "motifs",
          .help_key = "motifs.help",
          .parameters = {{"FILE", "motifs.help_file", Arity::required}},
          .run = run_motifs};
}

}  // namespace takeback::cli
