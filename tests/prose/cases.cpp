#include "cases.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/strings.hpp"
#include "support/chess.hpp"
#include "support/paths.hpp"

namespace takeback::prose {
namespace {

/// Throws on a typing error.
template <class Enum>
Enum named(std::string_view word) {
  return base::parse_enum<Enum>(word).value();
}

Line parse_line(LineKind kind, const chess::Position& start, std::string_view text) {
  const std::size_t colon = text.find(':');
  const chess::History moves = test::history(base::trim(text.substr(colon + 1)), start);
  Line line{.kind = kind, .start = start, .moves = {moves.moves().begin(), moves.moves().end()}};
  for (const std::string_view word : base::words(text.substr(0, colon))) {
    const int number = base::parse_number<int>(word.substr(word.find('=') + 1)).value_or(0);
    if (word.starts_with("cp=")) {
      line.score = chess::RelativeScore::from_centipawns(number);
    } else if (word.starts_with("mate=")) {
      line.score = number > 0 ? chess::RelativeScore::mating_in(number) : chess::RelativeScore::mated_in(-number);
    } else if (word == "only") {
      line.is_only_move = true;
    } else if (const auto outcome = base::parse_enum<explain::Outcome>(word)) {
      line.outcome = outcome;
    } else {
      line.label = named<review::Label>(word);
    }
  }
  return line;
}

void add_to_fact(Fact& fact, const Sheet& sheet, std::string_view key, std::string_view value) {
  if (key == "position") {
    fact.position = test::position(value);
  } else if (key == "subject") {
    fact.subject = value;
  } else if (key == "name") {
    fact.names.emplace_back(value);
  } else if (key == "lead_in") {
    fact.lines.push_back(parse_line(LineKind::lead_in, {}, value));
  } else {
    const LineKind analysed = key == "played" ? LineKind::played : LineKind::other;
    const chess::Position start = fact.position ? *fact.position : sheet.position.value();
    fact.lines.push_back(parse_line(key == "best" ? LineKind::best : analysed, start, value));
  }
}

void add_to_cases(Cases& cases, std::string_view key, std::string_view value) {
  Sheet& sheet = cases.sheet;
  if (key == "+" || key == "-") {
    (key == "+" ? cases.true_texts : cases.false_texts).emplace_back(value);
  } else if (key == "player") {
    sheet.player = named<chess::Color>(value);
  } else if (key == "fact") {
    const std::size_t space = value.find(' ');
    sheet.facts.push_back({.id = std::string(value.substr(0, space)), .text = std::string(value.substr(space + 1))});
  } else if (sheet.facts.empty()) {
    sheet.position = test::position(value);
  } else {
    add_to_fact(sheet.facts.back(), sheet, key, value);
  }
}

std::vector<Cases> parse_fixture(std::string_view file) {
  return parse_cases(test::read_file(test::source_path("tests/fixtures/prose") / file));
}

}  // namespace

std::vector<Cases> parse_cases(std::string_view text) {
  std::vector<Cases> all;
  for (const std::string_view line : base::split(text, '\n')) {
    const std::string_view key = line.substr(0, line.find(' '));
    const std::string_view value = base::trim(line.substr(key.size()));
    if (key == "sheet") {
      all.push_back({.name = std::string(value)});
    } else if (!key.empty() && key != "#") {
      add_to_cases(all.at(all.size() - 1), key, value);
    }
  }
  return all;
}

std::vector<Cases> read_cases(std::string_view file) {
  std::vector<Cases> all = parse_fixture(file);
  for (Cases& cases : all) {
    if (cases.sheet.facts.empty()) {
      cases.sheet = sheet_named(cases.name);
    }
  }
  return all;
}

Sheet sheet_named(std::string_view name) {
  static const std::vector<Cases> sheets = parse_fixture("sheets.txt");
  const auto found = std::ranges::find(sheets, name, &Cases::name);
  if (found == sheets.end()) {
    throw std::invalid_argument("There is no sheet " + std::string(name));
  }
  return found->sheet;
}

}  // namespace takeback::prose
