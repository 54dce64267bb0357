#include <limits>
#include <ostream>

#include "api/trap_json.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/scope.hpp"
#include "cli/wording.hpp"

namespace takeback::cli {
namespace {

using repertoire::TrapOutcome;

Row trap_row(const Console& console, const app::TrapRecord& record) {
  Row row{{std::string(record.trap->id)},
          {console.text(openings::trap_name(record.trap->id))},
          {console.word("color", record.trap->victim)}};
  for (const TrapOutcome outcome :
       {TrapOutcome::fell, TrapOutcome::avoided, TrapOutcome::executed, TrapOutcome::missed}) {
    row.push_back({record.count(outcome) == 0 ? "" : std::to_string(record.count(outcome))});
  }
  row.push_back({record.encounters.empty() ? "" : std::to_string(record.encounters.size())});
  return row;
}

void print_trap_records(const Console& console, const app::TrapRecords& all) {
  std::vector<Row> rows;
  rows.reserve(all.records.size());
  for (const app::TrapRecord& record : all.records) {
    rows.push_back(trap_row(console, record));
  }
  print_table(console,
              {{"cli.traps.id"},
               {"cli.traps.name"},
               {"cli.traps.victim"},
               {"trap_outcome.fell", Align::right},
               {"trap_outcome.avoided", Align::right},
               {"trap_outcome.executed", Align::right},
               {"trap_outcome.missed", Align::right},
               {"cli.openings.games", Align::right}},
              std::move(rows));
}

void print_snare(const Console& console, const openings::Snare& snare) {
  console.out() << '\n' << line_text(console, {}, snare.lead_up.moves()) << '\n';
  for (const openings::Fall& fall : snare.falls) {
    console.say({"cli.traps.fall", {{"line", line_text(console, snare.position(), fall.line())}}});
  }
  const auto defence_text = [&](chess::Move move) { return move_text(console, snare.position(), move); };
  console.say({"cli.traps.defence", {{"moves", names_text(snare.defences, defence_text)}}});
}

void print_trap_story(const Console& console, const app::TrapStory& story) {
  const openings::Trap& trap = *story.record.trap;
  console.out() << console.paint(console.text(openings::trap_name(trap.id)), Ink::bold) << '\n';
  console.say(openings::trap_tip(trap.id));
  for (const openings::Snare& snare : trap.snares) {
    print_snare(console, snare);
  }
  std::vector<Row> rows;
  rows.reserve(story.games.size());
  for (const library::GameSummary& game : story.games) {
    const library::OwnTrap& met = story.record.encounters[rows.size()];
    rows.push_back({{library::to_string(game.id)},
                    {date_text(game.header.date)},
                    {participant_text(game.header.players.white)},
                    {participant_text(game.header.players.black)},
                    {console.word("trap_outcome", met.outcome())}});
  }
  if (!rows.empty()) {
    console.out() << '\n';
    print_table(
        console,
        {{"cli.column.game", Align::right}, {"cli.column.date"}, {"color.white"}, {"color.black"}, {"cli.traps.name"}},
        std::move(rows));
  }
}

ExitCode run_traps(Context& context) {
  const library::Scope scope = read_scope(context);
  if (const auto id = context.arguments().text("TRAP")) {
    const app::Window everything{.limit = std::numeric_limits<int>::max()};
    const app::TrapStory story = app::trap_story(context.database(), scope, *id, everything);
    if (context.wants_json()) {
      context.print_json(api::trap_story_json(story, everything, context.catalogue()));
    } else {
      print_trap_story(context.console(), story);
    }
  } else if (const app::TrapRecords all = app::trap_records(context.database(), scope); context.wants_json()) {
    context.print_json(api::trap_records_json(all, context.catalogue()));
  } else {
    print_trap_records(context.console(), all);
  }
  return ExitCode::success;
}

}  // namespace

Command traps_command() {
  return {.name = "traps",
          .help_key = "cli.traps.help",
          .parameters = with_scope_flags({{"TRAP", "cli.traps.help_id"}}),
          .run = run_traps};
}

}  // namespace takeback::cli
