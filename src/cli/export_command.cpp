#include <ostream>

#include "api/export.hpp"
#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"

namespace takeback::cli {
namespace {

ExitCode run_export(Context& context) {
  using api::ExportFormat;
  const ExportFormat format = context.arguments()
                                  .choice<ExportFormat>("--format")
                                  .value_or(context.wants_json() ? ExportFormat::jsonl : ExportFormat::pgn);
  const app::ReviewOptions options{.scheme = context.settings().scheme,
                                   .profile = context.arguments().choice<analysis::Profile>("--profile")};
  api::Export games(context.database(), format, options, context.catalogue());
  std::ostream& out = context.console().out();
  for (auto piece = games.next(); piece && out; piece = games.next()) {
    out << *piece;
  }
  if (!out.flush()) {
    throw base::Error(base::ErrorKind::unavailable, {"cli.export.cannot_write"});
  }
  return ExitCode::success;
}

}  // namespace

Command export_command() {
  return {.name = "export",
          .help_key = "cli.help.export",
          .parameters = {one_of<api::ExportFormat>("--format", "cli.help.export_format"),
                         one_of<analysis::Profile>("--profile", "cli.help.review_profile")},
          .run = run_export};
}

}  // namespace takeback::cli
