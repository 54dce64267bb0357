#include "cli/program.hpp"

#include <csignal>
#include <cstdio>
#include <ostream>
#include <tuple>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/context.hpp"
#include "cli/parser.hpp"
#include "cli/reference/tools.hpp"
#include "os/log.hpp"

namespace takeback::cli {
namespace {

/// For the help, and for errors in the words and settings themselves.
std::string language_before_parsing(std::span<const std::string> words) {
  constexpr std::string_view joined_flag = "--lang=";
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (words[index] == "--lang" && index + 1 < words.size()) {
      return words[index + 1];
    }
    if (words[index].starts_with(joined_flag)) {
      return words[index].substr(joined_flag.size());
    }
  }
  return app::process_environment("TAKEBACK_LANG").value_or(std::string(text::english));
}

ExitCode run_command(std::span<const std::string> words, Console& console) {
  const std::vector<Command> commands = all_commands();
  if (const auto text = answer_for_tools(words, commands, console.catalogue())) {
    console.out() << *text;
    return ExitCode::success;
  }
  auto parsed = parse_command_line(words, commands, console.catalogue());
  if (const auto* information = std::get_if<Information>(&parsed)) {
    console.out() << information->text;
    return ExitCode::success;
  }
  auto& invocation = std::get<Invocation>(parsed);
  app::Settings settings = app::load_settings(invocation.settings, app::process_environment, invocation.command->data);
  console = Console(settings.lang);
  os::start_log(settings.log_level,
                [wording = Console(settings.lang)](const base::Message& message) { return wording.text(message); });
  Context context(std::move(invocation.arguments), std::move(settings), console);
  return invocation.command->run(context);
}

ExitCode run_and_report(std::span<const std::string> words) {
  Console console(language_before_parsing(words));
  try {
    const ExitCode code = run_command(words, console);
    if (!console.out().flush()) {
      throw base::Error(base::ErrorKind::unavailable, {"cli.output_failed"});
    }
    return code;
  } catch (const base::Error& error) {
    console.warn(error.message());
    return error.kind() == base::ErrorKind::usage ? ExitCode::usage : ExitCode::failure;
  } catch (const engine::Stopped&) {
    console.warn({"cli.stopped"});
  } catch (const std::exception& error) {
    console.warn({"cli.internal_error", {{"cause", error.what()}}});
  }
  return ExitCode::failure;
}

}  // namespace

int run_program(std::span<const std::string> words) noexcept {
  // A limit on the size of files then fails a write, as a full disk does, instead of killing the program.
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(run_and_report(words));
  } catch (const std::exception& error) {
    // Even the catalogue failed, as it does without memory.
    std::ignore = std::fputs(error.what(), stderr);
    return static_cast<int>(ExitCode::failure);
  }
}

}  // namespace takeback::cli
