#include "api/json.hpp"
#include "app/backup/backup.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "store/disk.hpp"

namespace takeback::cli {
namespace {

ExitCode run_backup(Context& context) {
  const auto place = context.arguments().text("FILE");
  if (place && (place->empty() || place == "-")) {
    throw base::Error(base::ErrorKind::usage, {"backup.needs_file"});
  }
  const Interrupt interrupt;
  const store::Backup backup = app::back_up(context.settings().data, place, interrupt.token());
  if (context.wants_json()) {
    context.print_json({{"file", backup.file.string()},
                        {"bytes", backup.bytes},
                        {"games", backup.contents.games},
                        {"format", backup.contents.format}});
  } else {
    context.console().say({"backup.done",
                           {{"path", backup.file.string()},
                            {"games", backup.contents.games},
                            {"megabytes", store::megabytes(backup.bytes)}}});
  }
  return ExitCode::success;
}

}  // namespace

Command backup_command() {
  return {.name = "backup", .help_key = "backup.help", .parameters = {{"FILE", "backup.help_file"}}, .run = run_backup};
}

}  // namespace takeback::cli
