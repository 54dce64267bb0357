#include "cli/console.hpp"

#include <array>
#include <iostream>

#include <unistd.h>

#include "app/settings.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/utf8.hpp"

namespace takeback::cli {
namespace {

bool is_control(char32_t c) { return c < U' ' || (c >= U'\x7f' && c <= U'\x9f'); }

bool wants_colours() {
  return isatty(STDOUT_FILENO) != 0 && app::process_environment("NO_COLOR").value_or("").empty() &&
         app::process_environment("TERM") != "dumb";
}

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto character = base::first_code_point(text);
    const std::size_t bytes = character ? character->bytes : 1;
    if (character && !is_control(character->value)) {
      safe += text.substr(0, bytes);
    } else {
      safe += base::is_space(text.front()) ? " " : "\uFFFD";
    }
    text.remove_prefix(bytes);
  }
  return safe;
}

Console::Console(std::string_view language) : catalogue_(language), out_(&std::cout), colours_(wants_colours()) {}

std::string Console::text(const base::Message& message) const { return printable(catalogue_.format(message)); }

std::string Console::paint(std::string_view text, Ink ink) const {
  constexpr std::array codes{"", "\x1b[1m", "\x1b[2m", "\x1b[31m", "\x1b[33m", "\x1b[32m", "\x1b[34m"};
  if (!colours_ || ink == Ink::plain) {
    return std::string(text);
  }
  return codes.at(static_cast<std::size_t>(ink)) + std::string(text) + "\x1b[0m";
}

void Console::say(const base::Message& message) const { out() << text(message) << '\n'; }

void Console::warn(const base::Message& message) const { std::cerr << text(message) + '\n'; }

bool Console::confirm(const base::Message& question) const {
  warn(question);
  if (isatty(STDIN_FILENO) == 0) {
    throw base::Error(base::ErrorKind::usage, {"cli.needs_yes"});
  }
  std::cerr << text({"cli.confirm"}) << ' ';
  std::string line;
  std::getline(std::cin, line);
  const std::string answer = base::to_lower(base::trim(line));
  return !answer.empty() && (std::string_view("yes").starts_with(answer) || text({"cli.yes"}).starts_with(answer));
}

}  // namespace takeback::cli
