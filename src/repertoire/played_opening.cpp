#include "repertoire/played_opening.hpp"

#include <algorithm>
#include <map>

namespace takeback::repertoire {

void Results::add(const PlayedOpening& game) {
  const bool is_white = game.color == chess::Color::white;
  switch (game.result) {
    case game::Result::white_wins: ++(is_white ? wins : losses); break;
    case game::Result::black_wins: ++(is_white ? losses : wins); break;
    case game::Result::draw: ++draws; break;
    case game::Result::unknown: break;
  }
}

std::span<const chess::Move> line_to(PlayedOpenings games, Visit visit) {
  return std::span(games[visit.game].opening.moves).first(visit.index);
}

std::vector<chess::Move> usual_line(PlayedOpenings games, std::span<const Visit> visits) {
  using Line = std::span<const chess::Move>;
  const auto precedes = [](Line a, Line b) {
    return std::ranges::lexicographical_compare(a, b, {}, &chess::Move::packed, &chess::Move::packed);
  };
  std::map<Line, int, decltype(precedes)> times(precedes);
  for (const Visit visit : visits) {
    ++times[line_to(games, visit)];
  }
  const auto usual = std::ranges::max_element(visits, {}, [&](Visit visit) { return times[line_to(games, visit)]; });
  const Line line = usual == visits.end() ? Line() : line_to(games, *usual);
  return {line.begin(), line.end()};
}

}  // namespace takeback::repertoire
