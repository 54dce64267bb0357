#include <algorithm>
#include <vector>

#include "tactics/detect/detectors.hpp"
#include "tactics/safety.hpp"

namespace takeback::tactics::detect {

using chess::Bitboard;
using chess::Board;
using chess::Color;
using chess::Role;
using chess::Square;

namespace {

struct Pin {
  Square pinner;
  Square pinned;
  Square behind;
};

/// Every enemy man that shields a dearer one, which the slider would be glad to take.
std::vector<Pin> pins_by(Color side, const Board& board) {
  const Bitboard enemies = board.men(opposite(side));
  std::vector<Pin> pins;
  for (const Square pinner : board.men(side) & (board.diagonal_sliders() | board.straight_sliders())) {
    const Bitboard reach = board.attacks_from(pinner);
    for (const Square pinned : reach& enemies) {
      Board opened = board;
      opened.clear(pinned);
      for (const Square behind : opened.attacks_from(pinner) & ~reach & enemies) {
        const int prize = worth_at(board, behind);
        if (prize > worth_at(board, pinned) && (prize > worth_at(board, pinner) || !is_guarded(board, behind))) {
          pins.push_back({.pinner = pinner, .pinned = pinned, .behind = behind});
        }
      }
    }
  }
  return pins;
}

/// But for the pin, the pinned man would be glad to take the man on `square`.
bool would_take(const Board& board, const Pin& pin, Square square) {
  return board.attacks_from(pin.pinned).contains(square) && !line_through(pin.pinner, pin.behind).contains(square) &&
         (worth_at(board, square) > worth_at(board, pin.pinned) || !is_guarded(board, square));
}

/// But for the pin, the pinned man could step between its king and the man that mates.
bool would_block_mate(const Step& step, const Pin& pin) {
  const Board& board = step.after.board();
  const Bitboard checkers = step.after.checkers();
  return step.after.is_checkmate() && checkers.count() == 1 && board.role_at(pin.pinned) != Role::pawn &&
         (board.attacks_from(pin.pinned) & between(checkers.first(), pin.behind)).any();
}

/// The solver's men whose capture would spoil the line: a checker, the man that has cashed in, or else any.
Bitboard men_at_stake(const Line& line, std::size_t ply) {
  const Step& step = line[ply];
  if (step.checks) {
    return step.after.checkers();
  }
  const Board& board = step.after.board();
  const bool cashes_in = step.gain > 0 && !line.has(ply + 1);
  return (cashes_in ? Bitboard(step.to) : board.men(line.solver())) & ~board.men(Role::king);
}

bool is_absolute(const Board& board, const Pin& pin) { return board.role_at(pin.behind) == Role::king; }

std::optional<std::size_t> profit_as_it_cannot_guard(const Line& line, std::size_t ply, const Pin& pin) {
  const Step& step = line[ply];
  const Board& board = step.after.board();
  if (!is_absolute(board, pin)) {
    // The man may move after all, so the pin counts only for a capture that it then leaves unanswered.
    const bool is_answered = line.has(ply + 1) && line[ply + 1].takes_on(step.to) && line[ply + 1].from != pin.pinned;
    return step.captured && !is_answered && would_take(board, pin, step.to) ? std::optional(ply) : std::nullopt;
  }
  const bool shelters_a_man =
      std::ranges::any_of(men_at_stake(line, ply), [&](Square man) { return would_take(board, pin, man); });
  return shelters_a_man || would_block_mate(step, pin) ? std::optional(next_profit(line, ply)) : std::nullopt;
}

std::optional<std::size_t> profit_as_it_cannot_flee(const Line& line, std::size_t ply, const Pin& pin) {
  const Board& board = line[ply].after.board();
  if (!is_en_prise(board, pin.pinned)) {
    return std::nullopt;
  }
  if (!line.has(ply + 1)) {
    // A puzzle may stop here, with the man as good as lost.
    const bool is_new = line[ply].to == pin.pinner || board.attacks_from(line[ply].to).contains(pin.pinned);
    const bool is_the_point = worth_at(board, pin.pinned) > line[ply].gain && !line.mates();
    return is_new && is_absolute(board, pin) && is_the_point ? std::optional(ply) : std::nullopt;
  }
  const Step& reply = line[ply + 1];
  if (reply.from == pin.pinned && reply.takes_on(pin.pinner) && worth(reply.role) <= worth_at(board, pin.pinner)) {
    return std::nullopt;
  }
  if (reply.from == pin.pinned && line.has(ply + 2) && line[ply + 2].from == pin.pinner &&
      line[ply + 2].takes_on(pin.behind)) {
    return ply + 2;
  }
  const auto taken = line.capture_of(pin.pinned, ply + 1);
  if (!taken || !line_through(pin.pinner, pin.behind).contains(line[*taken].captured_on)) {
    return std::nullopt;  // A man that has got off the line falls for some other reason.
  }
  // A pawn is seldom able to flee, pinned or not.
  return is_absolute(board, pin) || line[*taken].captured != Role::pawn ? taken : std::nullopt;
}

Detected pin_of_kind(Motif kind, const Line& line, std::size_t ply) {
  const Board& board = line[ply].after.board();
  for (const Pin& pin : pins_by(line.solver(), board)) {
    if (is_absolute(board, pin) != (kind == Motif::pin)) {
      continue;
    }
    auto payoff = profit_as_it_cannot_flee(line, ply, pin);
    if (!payoff) {
      payoff = profit_as_it_cannot_guard(line, ply, pin);
    }
    if (payoff) {
      return finding(kind, line, ply,
                     {.by = pin.pinner, .targets = Bitboard(pin.pinned), .key_square = pin.behind, .payoff = *payoff});
    }
  }
  return std::nullopt;
}

}  // namespace

Detected pin(const Line& line, std::size_t ply) { return pin_of_kind(Motif::pin, line, ply); }

Detected relative_pin(const Line& line, std::size_t ply) { return pin_of_kind(Motif::relative_pin, line, ply); }

}  // namespace takeback::tactics::detect
