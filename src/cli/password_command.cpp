#include "api/json.hpp"
#include "app/access/secrets.hpp"
#include "app/access/summary.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/secret_input.hpp"

namespace takeback::cli {
namespace {

ExitCode run_password(Context& context) {
  const app::AccessSummary summary = app::summarise_access(context.settings());
  if (context.wants_json()) {
    context.print_json({{"password", api::value(summary.password)}, {"tokens", summary.tokens}});
  } else {
    context.console().say(summary.message());
  }
  return ExitCode::success;
}

ExitCode report_password(const Context& context, const base::Message& outcome, const api::Json& json) {
  if (context.wants_json()) {
    context.print_json(json);
  } else {
    context.console().say(outcome);
  }
  const app::AccessSummary summary = app::summarise_access(context.settings());
  if (summary.password == app::PasswordOrigin::setting) {
    context.console().warn({"access.cli.overruled"});
  }
  if (summary.tokens > 0) {
    context.console().warn({"access.cli.tokens_stay", {{"tokens", summary.tokens}}});
  }
  return ExitCode::success;
}

ExitCode run_set_password(Context& context) {
  app::Access(context.settings()).set_password(ask_for_new_password(context.console()));
  return report_password(context, {"access.cli.set"}, api::Json::object());
}

ExitCode run_reset_password(Context& context) {
  app::Access access(context.settings());
  access.file().mend();
  const std::string password = app::random_password();
  access.set_password(password);
  return report_password(context, {"access.cli.reset", {{"password", password}}}, {{"password", password}});
}

ExitCode run_remove_password(Context& context) {
  app::Access(context.settings()).remove_password();
  return report_password(context, {"access.cli.removed"}, api::Json::object());
}

}  // namespace

Command password_command() {
  return {.name = "password",
          .help_key = "access.help.password",
          .run = run_password,
          .subcommands = {{"set", "access.help.password_set", {}, run_set_password},
                          {"reset", "access.help.password_reset", {}, run_reset_password},
                          {"remove", "access.help.password_remove", {}, run_remove_password}}};
}

}  // namespace takeback::cli
