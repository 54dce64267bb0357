#include "training/solution.hpp"

#include <algorithm>

#include "chess/exchange.hpp"
#include "chess/history.hpp"

namespace takeback::training {
namespace {

/// After a gain, the line must show it kept for so many plies. What happens later belongs to another story.
constexpr std::size_t plies_to_keep_a_gain = 5;

bool is_forcing(const chess::History& line, std::size_t index) {
  return immediate_gain(line.position(index), line.moves()[index]) > 0 || line.position(index + 1).is_check();
}

/// What the first mover has won after `plies` plies, an odd number, once the opponent has had its reply.
int gain_after(const chess::History& line, std::size_t plies) {
  const chess::Color solver = line.start().turn();
  const chess::Position& reached = line.position(plies);
  const int reply = plies < line.plies() ? immediate_gain(reached, line.moves()[plies])
                                         : exchange_gain(reached, line.moves()[plies - 1].destination());
  return reached.board().material_lead(solver) - line.start().board().material_lead(solver) - reply;
}

int kept_gain(const chess::History& line, std::size_t plies) {
  int kept = gain_after(line, plies);
  for (std::size_t later = plies + 2; later < plies + plies_to_keep_a_gain && later <= line.plies(); later += 2) {
    kept = std::min(kept, gain_after(line, later));
  }
  return kept;
}

}  // namespace

std::vector<chess::Move> winning_part(const chess::Position& position, std::span<const chess::Move> line) {
  const chess::History history(position, line);
  if (history.current().is_checkmate() && history.current().turn() != position.turn()) {
    return {line.begin(), line.end()};
  }
  // After the first move, a quiet one is seldom the only good move, so the solver cannot be asked for it.
  std::size_t length = 0;
  int most = 0;
  for (std::size_t plies = 1; plies <= line.size() && (plies == 1 || is_forcing(history, plies - 1)); plies += 2) {
    if (const int kept = kept_gain(history, plies); kept > most) {
      most = kept;
      length = plies;
    }
  }
  const auto part = line.first(length);
  return {part.begin(), part.end()};
}

}  // namespace takeback::training
