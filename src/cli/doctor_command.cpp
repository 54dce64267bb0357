#include <algorithm>

#include "api/json.hpp"
#include "app/doctor.hpp"
#include "base/version.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/table.hpp"

namespace takeback::cli {
namespace {

Ink ink_of(app::Health health) {
  switch (health) {
    case app::Health::ok: break;
    case app::Health::warning: return Ink::yellow;
    case app::Health::failed: return Ink::red;
  }
  return Ink::green;
}

void print_checks(const Console& console, const std::vector<app::Check>& checks) {
  std::vector<Row> rows;
  rows.reserve(checks.size());
  for (const app::Check& check : checks) {
    rows.push_back({{console.word("doctor.subject", check.subject)},
                    {console.word("doctor.health", check.health), ink_of(check.health)},
                    {console.text(check.finding)}});
  }
  print_table(console, {{"cli.column.check"}, {"cli.column.result"}, {"cli.column.finding"}}, std::move(rows));
}

ExitCode run_doctor(Context& context) {
  const std::vector<app::Check> checks = app::examine(context.settings());
  const bool is_fit = std::ranges::find(checks, app::Health::failed, &app::Check::health) == checks.end();
  if (context.wants_json()) {
    const auto check_json = [&](const app::Check& check) {
      return api::Json{{"subject", api::value(check.subject)},
                       {"health", api::value(check.health)},
                       {"finding", api::message_json(check.finding, context.catalogue())}};
    };
    context.print_json({{"version", base::version()}, {"ok", is_fit}, {"checks", api::array_of(checks, check_json)}});
  } else {
    print_checks(context.console(), checks);
  }
  return is_fit ? ExitCode::success : ExitCode::failure;
}

}  // namespace

Command doctor_command() { return {.name = "doctor", .help_key = "cli.help.doctor", .run = run_doctor}; }

}  // namespace takeback::cli
