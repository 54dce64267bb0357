#include "mailbox.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "base/strings.hpp"
#include "chess/fen.hpp"

namespace takeback::prose {
namespace {

struct Man {
  char letter;
  int file;
  int rank;

  [[nodiscard]] bool is_white() const { return base::is_upper(letter); }
  [[nodiscard]] char kind() const { return base::to_lower(letter); }
};

std::vector<Man> men_of_fen(const std::string& fen) {
  std::vector<Man> men;
  int file = 0;
  int rank = 7;
  for (const char c : fen.substr(0, fen.find(' '))) {
    if (c == '/') {
      file = 0;
      --rank;
    } else if (base::is_digit(c)) {
      file += c - '0';
    } else {
      men.push_back({c, file++, rank});
    }
  }
  return men;
}

int sign(int number) { return std::clamp(number, -1, 1); }

/// How many men stand in the way of one to another, or -1 if it does not move in that direction.
int obstacles(const std::vector<Man>& men, const Man& from, const Man& to) {
  const int files = to.file - from.file;
  const int ranks = to.rank - from.rank;
  const int distance = std::max(std::abs(files), std::abs(ranks));
  const bool straight = (files == 0) != (ranks == 0);
  const bool diagonal = files != 0 && std::abs(files) == std::abs(ranks);
  switch (from.kind()) {
    case 'p': return std::abs(files) == 1 && ranks == (from.is_white() ? 1 : -1) ? 0 : -1;
    case 'n': return std::abs(files * ranks) == 2 ? 0 : -1;
    case 'k': return distance == 1 ? 0 : -1;
    default: break;
  }
  if ((!straight || from.kind() == 'b') && (!diagonal || from.kind() == 'r')) {
    return -1;
  }
  int count = 0;
  for (int step = 1; step < distance; ++step) {
    count += static_cast<int>(std::ranges::count_if(men, [&](const Man& man) {
      return man.file == from.file + (step * sign(files)) && man.rank == from.rank + (step * sign(ranks));
    }));
  }
  return count;
}

Fillers described(const Man& man, const std::string& suffix, Fillers fillers = {}) {
  const std::map<char, std::string> names{{'p', "pawn"}, {'n', "knight"}, {'b', "bishop"},
                                          {'r', "rook"}, {'q', "queen"},  {'k', "king"}};
  fillers["colour" + suffix] = man.is_white() ? "white" : "black";
  fillers["piece" + suffix] = names.at(man.kind());
  fillers["square" + suffix] = {static_cast<char>('a' + man.file), static_cast<char>('1' + man.rank)};
  return fillers;
}

struct Holdings {
  std::set<Fillers> stands;
  std::set<Fillers> attacks;
  std::set<Fillers> guards;
  std::set<Fillers> pins;
};

void add_contact(Holdings& found, const std::vector<Man>& men, const Man& from, const Man& to) {
  const Fillers both = described(to, "2", described(from, ""));
  if (from.is_white() == to.is_white()) {
    if (to.kind() != 'k') {
      found.guards.insert(both);
    }
    return;
  }
  found.attacks.insert(both);
  for (const Man& king : men) {
    const bool is_beyond = sign(king.file - to.file) == sign(to.file - from.file) &&
                           sign(king.rank - to.rank) == sign(to.rank - from.rank);
    if (king.kind() == 'k' && king.is_white() == to.is_white() && is_beyond && obstacles(men, from, king) == 1) {
      found.pins.insert(both);
    }
  }
}

Holdings holdings_of(const chess::Position& position) {
  const std::vector<Man> men = men_of_fen(to_fen(position));
  Holdings found;
  for (const Man& from : men) {
    found.stands.insert(described(from, ""));
    for (const Man& to : men) {
      if (obstacles(men, from, to) == 0) {
        add_contact(found, men, from, to);
      }
    }
  }
  return found;
}

}  // namespace

std::vector<Relation> board_relations(const chess::Position& position, const chess::Position& later) {
  const Holdings now = holdings_of(position);
  const Holdings then = holdings_of(later);
  return {
      {{"The {colour} {piece} stands on {square}.", "{Colour's} {piece} is on {square}.",
        "There is a {colour} {piece} on {square}.", "On {square} sits {Colour's} {piece}.",
        "{Colour} has a {piece} on the {square} square.", "Notice that the {colour} {piece} is placed at {square}.",
        "The square {square} is occupied by a {colour} {piece}."},
       now.stands},
      {{"The {colour} {piece} on {square} attacks the {colour2} {piece2} on {square2}.",
        "{Colour's} {piece} on {square} is attacking {Colour2's} {square2} {piece2}.",
        "The {colour2} {piece2} on {square2} is under attack from {Colour's} {piece} on {square}.",
        "Right now, {Colour's} {square}-{piece} hits the {colour2} {piece2} at {square2}.",
        "{Colour2's} {piece2} is on {square2}, where it is attacked by the {colour} {piece} on {square}."},
       now.attacks,
       then.attacks},
      {{"The {colour} {piece} on {square} guards the {colour2} {piece2} on {square2}.",
        "{Colour2's} {piece2} on {square2} is protected by the {colour} {piece} on {square}.",
        "{Colour's} {piece}, which is on {square}, defends the {colour2} {piece2} on {square2}.",
        "From {square}, the {colour} {piece} supports {Colour2's} {square2} {piece2}."},
       now.guards,
       then.guards},
      {{"The {colour} {piece} on {square} pins the {colour2} {piece2} on {square2} to the king.",
        "{Colour2's} {piece2} on {square2} is pinned to its king by the {colour} {piece} on {square}."},
       now.pins,
       then.pins},
  };
}

}  // namespace takeback::prose
