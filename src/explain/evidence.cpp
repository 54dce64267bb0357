#include "explain/evidence.hpp"

#include <algorithm>
#include <span>

namespace takeback::explain {
namespace {

/// Only the positions since the last capture or pawn move can be repeated.
chess::History recent_past(const chess::History& history, std::size_t index) {
  const std::size_t plies = std::min<std::size_t>(index, history.position(index).halfmove_clock());
  return chess::History(history.position(index - plies), history.moves().subspan(index - plies, plies));
}

Branch follow(const chess::History& history, std::size_t index, std::span<const chess::Move> moves,
              chess::RelativeScore score) {
  Branch branch{
      .line = index == 0 ? tactics::Line(history.start(), {})
                         : tactics::Line(tactics::Step(history.position(index - 1), history.moves()[index - 1]), {}),
      .score = score,
  };
  chess::History game = recent_past(history, index);
  for (std::size_t ply = 0; ply < moves.size() && !branch.ending; ++ply) {
    branch.line.play(moves[ply]);
    game.play(moves[ply]);
    branch.ending = game.ending();
  }
  return branch;
}

}  // namespace

std::optional<Evidence> gather_evidence(const chess::History& history, const facts::GameFacts& facts,
                                        std::size_t index) {
  const facts::PositionFacts& before = facts.positions.at(index);
  const facts::PositionFacts& after = facts.positions.at(index + 1);
  if (before.depth == 0 || before.lines.empty() || before.lines[0].moves.empty() || after.lines.empty()) {
    return std::nullopt;
  }
  const chess::Color mover = history.position(index).turn();
  const auto branch_of = [&](const facts::Line& line) {
    return follow(history, index, line.moves, line.score.for_side(mover));
  };
  const Branch best = branch_of(before.lines[0]);
  Evidence evidence{.played = best, .best = best};
  if (const chess::Move played = history.moves()[index]; played != best.move().move) {
    std::vector moves{played};
    moves.insert(moves.end(), after.lines[0].moves.begin(), after.lines[0].moves.end());
    evidence.played = follow(history, index, moves, after.lines[0].score.for_side(mover).before_own_move());
  }
  if (before.lines.size() > 1 && !before.lines[1].moves.empty()) {
    evidence.second = branch_of(before.lines[1]);
  }
  return evidence;
}

const chess::Position& position_after(const tactics::Line& line, std::size_t plies) {
  return plies == 0 ? line.start() : line[plies - 1].after;
}

std::vector<chess::Move> moves_of(const tactics::Line& line, std::size_t from, std::size_t to) {
  std::vector<chess::Move> moves;
  for (std::size_t ply = from; ply < to; ++ply) {
    moves.push_back(line[ply].move);
  }
  return moves;
}

}  // namespace takeback::explain
