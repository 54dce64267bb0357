#include "report/history.hpp"

namespace takeback::report {

std::optional<double> points_for(chess::Color side, game::Result result) {
  if (result == game::Result::unknown) {
    return std::nullopt;
  }
  if (result == game::Result::draw) {
    return 0.5;
  }
  return (result == game::Result::white_wins) == (side == chess::Color::white) ? 1 : 0;
}

std::optional<double> PlayedGame::points(Who who) const { return points_for(color_of(who), result); }

}  // namespace takeback::report
