#include "support/facts.hpp"

#include <algorithm>
#include <vector>

#include "base/strings.hpp"
#include "support/chess.hpp"

namespace takeback::test {
namespace {

std::string with_case_swapped(std::string_view text) {
  std::string swapped(text);
  std::ranges::transform(text, swapped.begin(),
                         [](char c) { return base::is_upper(c) ? base::to_lower(c) : base::to_upper(c); });
  return swapped;
}

std::string with_colours_reversed(std::string_view fen) {
  const std::vector<std::string_view> fields = base::words(fen);
  std::string reversed;
  for (const std::string_view rank : base::split(fields.at(0), '/')) {
    reversed.insert(0, with_case_swapped(rank) + (reversed.empty() ? "" : "/"));
  }
  reversed += fields.at(1) == "w" ? " b" : " w";
  for (std::size_t field = 2; field < fields.size(); ++field) {
    reversed += " " + (field == 2 ? with_case_swapped(fields[field]) : with_ranks_reversed(fields[field]));
  }
  return reversed;
}

AnalysedGame analyse_as_written(std::string_view fen, std::string_view moves,
                                std::initializer_list<Known> last_positions, std::string (*rewrite)(std::string_view)) {
  AnalysedGame game{.history = history(rewrite(moves), position(fen))};
  game.facts.positions.resize(game.history.plies() + 1);
  std::size_t index = game.facts.positions.size() - last_positions.size();
  for (const Known& known : last_positions) {
    facts::PositionFacts& found = game.facts.positions.at(index);
    const auto add_line = [&](chess::RelativeScore score, std::string_view text) {
      const chess::History line = history(rewrite(text), game.history.position(index));
      found.lines.push_back({{game.last_mover(), score}, {line.moves().begin(), line.moves().end()}});
    };
    if (known.score) {
      add_line(*known.score, known.line);
      found.depth = 20;
      found.confirmed = true;
    } else if (const auto by_rules = facts::score_by_rules(game.history, index)) {
      found.lines = {{.score = *by_rules}};
    }
    if (known.second_score) {
      add_line(*known.second_score, known.second_line);
    }
    ++index;
  }
  return game;
}

}  // namespace

AnalysedGame analysed(std::string_view fen, std::string_view moves, std::initializer_list<Known> last_positions) {
  return analyse_as_written(fen, moves, last_positions, [](std::string_view text) { return std::string(text); });
}

std::array<AnalysedGame, 2> in_both_colours(std::string_view fen, std::string_view moves,
                                            std::initializer_list<Known> last_positions) {
  return {analysed(fen, moves, last_positions),
          analyse_as_written(with_colours_reversed(fen), moves, last_positions, with_ranks_reversed)};
}

std::string with_ranks_reversed(std::string_view text) {
  std::string reversed(text);
  for (std::size_t index = 1; index < text.size(); ++index) {
    if (chess::parse_file(text[index - 1]) && chess::parse_rank(text[index])) {
      reversed[index] = static_cast<char>('1' + '8' - text[index]);
    }
  }
  return reversed;
}

}  // namespace takeback::test
