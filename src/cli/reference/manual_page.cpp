#include "cli/reference/manual_page.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "app/settings.hpp"
#include "base/version.hpp"

namespace takeback::cli {
namespace {

/// Text that roff prints as it is. It would set a plain hyphen as a character that no shell takes for a flag's.
std::string roff(std::string_view text) {
  std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
  for (const char c : text) {
    switch (c) {
      case '\\': escaped += "\\e"; break;
      case '-': escaped += "\\-"; break;
      case '~': escaped += "\\(ti"; break;
      case '"': escaped += "\\(dq"; break;
      case '\n': escaped += ' '; break;
      default: escaped += c;
    }
  }
  return escaped;
}

std::string roff_bold(std::string_view text) { return "\\fB" + roff(text) + "\\fR"; }
std::string roff_italic(std::string_view text) { return "\\fI" + roff(text) + "\\fR"; }

std::string term_of(const Parameter& parameter) {
  if (!parameter.is_option()) {
    return roff_italic(parameter.name);
  }
  return roff_bold(parameter.name) + (parameter.arity == Arity::flag ? "" : ' ' + roff_italic("VALUE"));
}

/// Such as "import FILE... [OPTION]...".
std::string synopsis_of(const Command& command, std::string_view path) {
  std::string line = roff_bold(path);
  for (const Parameter& parameter : command.parameters) {
    if (parameter.is_required() || !parameter.is_option()) {
      line += parameter.is_required() ? ' ' + term_of(parameter) : " [" + term_of(parameter) + ']';
      line += parameter.repeats() ? "..." : "";
    }
  }
  const auto may_be_left_out = [](const Parameter& each) { return each.is_option() && !each.is_required(); };
  return std::ranges::any_of(command.parameters, may_be_left_out) ? line + " [" + roff_italic("OPTION") + "]..." : line;
}

class ManualPage {
public:
  explicit ManualPage(const text::Catalogue& catalogue) : catalogue_(&catalogue) {}

  std::string write(std::span<const Command> commands) && {
    add_opening();
    add_section("manual.section.commands");
    for (const Command& command : commands) {
      add_command(command, std::string(command.name));
    }
    add_section("manual.section.options");
    add_item(term_of(json_flag), json_flag.help_key);
    add_item(roff_bold("-h") + ", " + roff_bold("--help"), "cli.help.help");
    add_item(roff_bold("--version"), "cli.help.version");
    add_settings();
    add_closing();
    return std::move(page_);
  }

private:
  [[nodiscard]] std::string worded(std::string_view key) const { return roff(catalogue_->format({std::string(key)})); }

  void add(std::string_view lines) { page_.append(lines).push_back('\n'); }
  void add_section(std::string_view key) { add(".SH \"" + worded(key) + '"'); }
  void add_item(const std::string& term, std::string_view key) { add(".TP\n" + term + '\n' + worded(key)); }

  void add_opening() {
    // Flags and paths must not be hyphenated.
    add(fmt::format(".TH TAKEBACK 1 \"\" \"Takeback {}\" Takeback\n.nh\n.ad l", base::version()));
    add_section("manual.section.name");
    add("takeback \\- " + worded("manual.summary"));
    add_section("manual.section.synopsis");
    add(fmt::format("{} {} [{}]...", roff_bold("takeback"), roff_italic("COMMAND"), roff_italic("OPTION")));
    add_section("manual.section.description");
    add(worded("cli.help.program") + "\n.PP\n" + worded("manual.output"));
  }

  void add_command(const Command& command, const std::string& path) {
    add(".SS \"" + synopsis_of(command, path) + "\"\n" + worded(command.help_key));
    for (const Parameter& parameter : command.parameters) {
      add_item(term_of(parameter), parameter.help_key);
    }
    for (const Command& subcommand : command.subcommands) {
      add_command(subcommand, path + ' ' + std::string(subcommand.name));
    }
  }

  void add_settings() {
    add_section("manual.section.settings");
    add(worded("manual.settings"));
    for (const app::SettingSpec& spec : app::setting_specs()) {
      const std::string flag = spec.flag();
      const std::string with_flag = spec.secrecy == app::Secrecy::open ? term_of({flag, spec.help_key}) + ", " : "";
      add_item(with_flag + roff_bold(spec.variable()), spec.help_key);
    }
  }

  void add_closing() {
    add_section("manual.section.exit");
    add_item(roff_bold("0"), "manual.exit_success");
    add_item(roff_bold("1"), "manual.exit_failure");
    add_item(roff_bold("2"), "manual.exit_usage");
    add_section("manual.section.files");
    add_item(roff_italic("~/.local/share/takeback"), "manual.file_data");
    add_item(roff_italic("/var/lib/takeback"), "manual.file_service");
    add_section("manual.section.examples");
    add(".EX");
    for (const std::string_view example : {"sync lichess:NAME", "analyze --limit 20", "report --html report.html"}) {
      add("takeback " + roff(example));
    }
    add(".EE");
    add_section("manual.section.see_also");
    add(roff_bold("takeback-admin") + "(8)\n.PP");
    add(roff(catalogue_->format({"manual.pages", {{"path", "/usr/share/doc/takeback/docs"}}})));
  }

  const text::Catalogue* catalogue_;
  std::string page_;
};

}  // namespace

std::string manual_page(std::span<const Command> commands, const text::Catalogue& catalogue) {
  return ManualPage(catalogue).write(commands);
}

}  // namespace takeback::cli
