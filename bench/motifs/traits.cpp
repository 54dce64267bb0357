// Reads puzzles in Lichess's CSV layout from stdin, and writes the traits of each as CSV, for fit.py.
#include "tactics/traits.hpp"

#include <iostream>
#include <string>

#include "tactics/puzzle_csv.hpp"

namespace base = takeback::base;
namespace tactics = takeback::tactics;

// NOLINTNEXTLINE(bugprone-exception-escape): a benchmark may end on an exception.
int main() {
  constexpr auto all_traits = base::all_values<tactics::Trait>();

  std::cout << "PuzzleId";
  for (const tactics::Trait trait : all_traits) {
    std::cout << ',' << base::name_of(trait);
  }
  std::cout << '\n';

  const tactics::PuzzleColumns columns;
  for (std::string row; std::getline(std::cin, row);) {
    if (const auto puzzle = columns.read(row)) {
      const tactics::Traits traits = traits_of(puzzle->solution);
      std::cout << puzzle->id;
      for (const tactics::Trait trait : all_traits) {
        std::cout << ',' << traits[trait];
      }
      std::cout << '\n';
    }
  }
}
