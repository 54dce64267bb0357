#include "cli/parser.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "base/error.hpp"
#include "base/version.hpp"

namespace takeback::cli {
namespace {

class Parser {
public:
  Parser(std::span<const Command> commands, const text::Catalogue& catalogue)
      : commands_(commands), catalogue_(catalogue), root_(help("cli.help.program"), "takeback") {
    root_.set_help_flag("-h,--help", help("cli.help.help"));
    root_.set_version_flag("--version", "Takeback " + std::string(base::version()), help("cli.help.version"));
    // Settings may stand before or after the command, and a repeated one counts as last given.
    root_.fallthrough()->require_subcommand(0, 1)->option_defaults()->take_last();
    declare(root_, json_flag);
    for (const app::SettingSpec& spec : app::setting_specs()) {
      if (spec.secrecy == app::Secrecy::open) {
        root_.add_option(spec.flag())
            ->type_name("VALUE")
            ->description(help(spec.help_key))
            ->group(help("cli.help.settings"));
      }
    }
    for (const Command& command : commands) {
      declare(root_, command);
    }
  }

  std::variant<Invocation, Information> parse(std::span<const std::string> words) {
    try {
      root_.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::CallForHelp&) {
      return Information{root_.help()};
    } catch (const CLI::CallForVersion& version) {
      return Information{std::string(version.what()) + '\n'};
    } catch (const CLI::ParseError& error) {
      refuse({"cli.usage", {{"cause", error.what()}, {"command", command_path()}}});
    }
    Invocation invocation;
    read_command(root_, commands_, invocation);
    if (invocation.command == nullptr) {
      refuse({"cli.no_command"});
    }
    read_parameter(root_, json_flag, invocation.arguments);
    read_settings(invocation.settings);
    return invocation;
  }

private:
  [[nodiscard]] std::string help(std::string_view key) const { return catalogue_.format({std::string(key)}); }

  [[noreturn]] static void refuse(base::Message message) {
    throw base::Error(base::ErrorKind::usage, std::move(message));
  }

  void declare(CLI::App& app, const Parameter& parameter) const {
    const std::string name(parameter.name);
    CLI::Option* const option = parameter.arity == Arity::flag
                                    ? app.add_flag(name)
                                    : app.add_option(name)->type_name(parameter.is_option() ? "VALUE" : "");
    option->description(help(parameter.help_key));
    option->required(parameter.is_required());
    if (parameter.repeats()) {
      option->expected(1, -1)->allow_extra_args()->take_all();
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): as deep as the commands nest.
  void declare(CLI::App& parent, const Command& command) const {
    CLI::App& app = *parent.add_subcommand(std::string(command.name), help(command.help_key));
    app.footer(help("cli.help.footer"));
    for (const Parameter& parameter : command.parameters) {
      declare(app, parameter);
    }
    for (const Command& subcommand : command.subcommands) {
      declare(app, subcommand);
    }
  }

  static void read_parameter(const CLI::App& app, const Parameter& parameter, Arguments& arguments) {
    if (const CLI::Option& option = *app.get_option(std::string(parameter.name)); !option.empty()) {
      arguments.set(parameter.name, option.results());
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): as deep as the commands nest.
  static void read_command(const CLI::App& parent, std::span<const Command> commands, Invocation& invocation) {
    for (const CLI::App* app : parent.get_subcommands()) {
      const Command& command = *std::ranges::find(commands, app->get_name(), &Command::name);
      invocation.command = &command;
      for (const Parameter& parameter : command.parameters) {
        read_parameter(*app, parameter, invocation.arguments);
      }
      read_command(*app, command.subcommands, invocation);
    }
  }

  void read_settings(app::SettingTexts& settings) const {
    for (const app::SettingSpec& spec : app::setting_specs()) {
      if (const CLI::Option* option = root_.get_option_no_throw(spec.flag()); option != nullptr && !option->empty()) {
        settings.emplace(spec.name, option->results().back());
      }
    }
  }

  /// "takeback games", as far as the words have been understood.
  [[nodiscard]] std::string command_path() const {
    std::string path = root_.get_name();
    for (const CLI::App* app = &root_; !app->get_subcommands().empty();) {
      app = app->get_subcommands().front();
      path += " " + app->get_name();
    }
    return path;
  }

  std::span<const Command> commands_;
  const text::Catalogue& catalogue_;
  CLI::App root_;
};

}  // namespace

std::variant<Invocation, Information> parse_command_line(std::span<const std::string> words,
                                                         std::span<const Command> commands,
                                                         const text::Catalogue& catalogue) {
  return Parser(commands, catalogue).parse(words);
}

}  // namespace takeback::cli
