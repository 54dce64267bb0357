// Holds the move generator to tables of perft counts ("FEN ;D1 20 ;D2 400"), and times it on one core.
//
// Usage: perft_bench [--all] FILE...
// Counts of up to 20 million nodes are made plainly, and timed. --all also checks the greater ones, untimed and with
// transpositions merged, as they would otherwise take most of an hour.
#include "chess/perft.hpp"

#include <ctime>
#include <fstream>
#include <iostream>
#include <span>
#include <string>
#include <unordered_map>

#include "base/strings.hpp"
#include "chess/fen.hpp"
#include "chess/hash.hpp"

namespace takeback::chess {
namespace {

constexpr std::uint64_t most_timed_nodes = 20'000'000;

struct Totals {
  int matched = 0;
  int wrong = 0;
  int refused = 0;
  std::uint64_t timed_nodes = 0;
  std::clock_t ticks = 0;
};

std::uint64_t merged_perft(const Position& start, int depth) {
  constexpr int plain_depth = 2;
  struct Reached {
    Position position;
    std::uint64_t ways = 0;
  };
  std::unordered_map<PositionKey, Reached> level{{key_of(start), {start, 1}}};
  for (; depth > plain_depth; --depth) {
    std::unordered_map<PositionKey, Reached> next;
    for (const auto& [key, reached] : level) {
      for (const Move move : reached.position.legal_moves()) {
        const Position after = reached.position.after(move);
        next.try_emplace(key_of(after), Reached{after}).first->second.ways += reached.ways;
      }
    }
    level = std::move(next);
  }
  std::uint64_t nodes = 0;
  for (const auto& [key, reached] : level) {
    nodes += reached.ways * perft(reached.position, depth);
  }
  return nodes;
}

std::uint64_t timed_perft(const Position& position, int depth, Totals& totals) {
  const std::clock_t start = std::clock();
  const std::uint64_t nodes = perft(position, depth);
  totals.ticks += std::clock() - start;
  totals.timed_nodes += nodes;
  return nodes;
}

void check_row(std::string_view row, bool all, Totals& totals) {
  const auto fields = base::split(row, ';');
  // Chess960's castling includes that of standard chess.
  const auto position = parse_fen(base::trim(fields.front()), Variant::chess960);
  if (!position) {
    ++totals.refused;
    std::cout << "refused (" << base::name_of(position.error()) << "): " << fields.front() << '\n';
    return;
  }
  for (const std::string_view field : std::span(fields).subspan(1)) {
    const auto words = base::words(field);
    const int depth = base::parse_number<int>(words.at(0).substr(1)).value();
    const std::uint64_t expected = base::parse_number<std::uint64_t>(words.at(1)).value();
    if (expected > most_timed_nodes && !all) {
      continue;
    }
    const auto nodes =
        expected > most_timed_nodes ? merged_perft(*position, depth) : timed_perft(*position, depth, totals);
    ++(nodes == expected ? totals.matched : totals.wrong);
    if (nodes != expected) {
      std::cout << "WRONG: " << nodes << " for " << fields.front() << field << '\n';
    }
  }
}

int run(std::span<char*> arguments) {
  const bool all = !arguments.empty() && std::string_view(arguments.front()) == "--all";
  Totals totals;
  for (const char* path : arguments.subspan(all ? 1 : 0)) {
    std::ifstream file(path);
    if (!file) {
      std::cerr << "Cannot read " << path << '\n';
      return 1;
    }
    for (std::string row; std::getline(file, row);) {
      if (row.find(';') != std::string::npos) {
        check_row(row, all, totals);
      }
    }
  }
  const double seconds = static_cast<double>(totals.ticks) / CLOCKS_PER_SEC;
  std::cout << totals.matched << " counts match, " << totals.wrong << " are wrong, " << totals.refused
            << " positions are refused\n"
            << static_cast<double>(totals.timed_nodes) / seconds / 1e6 << " million nodes a second over "
            << totals.timed_nodes << " nodes\n";
  return totals.matched > 0 && totals.wrong == 0 ? 0 : 1;
}

}  // namespace
}  // namespace takeback::chess

int main(int argc, char** argv) try {
  return takeback::chess::run(std::span(argv, argc).subspan(1));
} catch (const std::exception& error) {
  std::cerr << "A row cannot be read: " << error.what() << '\n';
  return 1;
}
