#pragma once

#include <cstddef>
#include <iterator>
#include <map>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "prose/sheet.hpp"

// Statements whose truth is known without the checker.
namespace takeback::prose {

/// What is put into the gaps of a wording. A gap's name starts with its kind: square, colour, piece, move, number or
/// result.
using Fillers = std::map<std::string, std::string>;

/// One thing that can be said about a sheet, in several ways.
struct Relation {
  std::vector<std::string> wordings;
  std::set<Fillers> truths{};
  /// Neither plainly true nor plainly false, such as what holds only after the move of the game.
  std::set<Fillers> doubtful{};
};

struct World {
  Sheet sheet;
  std::vector<Relation> relations{};
  /// By kind: what else could be put into a gap.
  std::map<std::string, std::vector<std::string>> alternatives{};
  /// Each move in words, by its notation: "moving the knight to f3".
  std::map<std::string, std::string> moves_in_words{};
};

/// Explanations, reports, endgames and lessons, in turn. The positions are those of the project's traps and textbook
/// endings; what their moves are worth is drawn at random, since only agreement with the sheet is in question.
std::vector<World> worlds(std::mt19937& random);

template <class Range>
const auto& pick(const Range& range, std::mt19937& random) {
  return *std::next(range.begin(), static_cast<std::ptrdiff_t>(random() % range.size()));
}

}  // namespace takeback::prose
