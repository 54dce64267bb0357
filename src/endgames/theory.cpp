#include "endgames/theory.hpp"

#include <algorithm>
#include <cstdlib>

#include "chess/san.hpp"
#include "endgames/family.hpp"

namespace takeback::endgames {
namespace {

using chess::Bitboard;
using chess::Color;
using chess::Move;
using chess::Position;
using chess::Role;
using chess::Square;

constexpr int last_rank = chess::board_size - 1;

/// A king and a pawn against a king.
struct LonePawn {
  [[nodiscard]] Bitboard keys() const { return key_squares(side, square); }
  [[nodiscard]] Bitboard reach() const { return square_of_pawn(side, square); }

  Color side;
  Square square;
};

std::optional<LonePawn> lone_pawn(const chess::Board& board) {
  const Bitboard pawns = board.men(Role::pawn);
  if (board.occupied().count() != 3 || pawns.empty()) {
    return std::nullopt;
  }
  return LonePawn{board.piece_at(pawns.first()).value().color, pawns.first()};
}

/// The side to move would get more by passing.
bool is_zugzwang(Solver& solver, const Position& position) {
  const auto passed = position.after_pass();
  return passed && position.count_legal_moves() > 0 && reversed(solver.outcome(*passed)) > solver.outcome(position);
}

bool takes_opposition(const Position& position, Move move) {
  const Square other = position.king(opposite(position.turn()));
  const auto [near, far] =
      std::minmax({std::abs(other.file() - move.to().file()), std::abs(other.rank() - move.to().rank())});
  return family_of(position.board()) == Family::pawn && position.moved_role(move) == Role::king && near == 0 &&
         far == 2;
}

Bitboard kings_of(const Position& position) { return position.board().men(Role::king); }

}  // namespace

Bitboard key_squares(Color side, Square pawn) {
  const auto rank = [&](int relative) { return Bitboard::rank(relative_rank(side, std::min(relative, last_rank))); };
  const Bitboard file = Bitboard::file(pawn.file());
  const Bitboard beside = file.toward_a_file() | file.toward_h_file();
  if (pawn.file() == 0 || pawn.file() == last_rank) {
    return beside & (rank(last_rank - 1) | rank(last_rank));
  }
  const int advance = relative_rank(side, pawn.rank());
  const Bitboard nearer = advance < chess::board_size / 2 ? Bitboard() : rank(std::min(advance + 1, last_rank - 1));
  return ((file | beside) & (rank(advance + 2) | nearer)).without(pawn);
}

Bitboard square_of_pawn(Color side, Square pawn) {
  // From its first square the pawn is as fast as from the next.
  const int steps = last_rank - std::max(2, relative_rank(side, pawn.rank()));
  Bitboard squares;
  for (const Square square : Bitboard::all()) {
    if (std::abs(square.file() - pawn.file()) <= steps && last_rank - relative_rank(side, square.rank()) <= steps) {
      squares = squares.with(square);
    }
  }
  return squares;
}

std::optional<Idea> idea_behind_loss(Solver& solver, const Position& reached, Move reply, Goal goal) {
  if (!Solver::covers(reached) || reached.is_capture(reply)) {
    return std::nullopt;
  }
  const Position next = reached.after(reply);
  const base::Param move("move_san", to_san(reached, reply));
  const auto pawn = lone_pawn(reached.board());
  if (pawn && goal == Goal::draw && !pawn->reach().contains(reached.king(next.turn()))) {
    return Idea{{"endgame.bad.outside_square"}, pawn->reach()};
  }
  if (is_zugzwang(solver, next)) {
    return takes_opposition(reached, reply) ? Idea{{"endgame.bad.opposition", {move}}, kings_of(next), true}
                                            : Idea{{"endgame.bad.zugzwang", {move}}, {}, true};
  }
  if (pawn && goal == Goal::draw && pawn->keys().contains(reply.to()) && reached.moved_role(reply) == Role::king) {
    return Idea{{"endgame.bad.key_square", {move}}, pawn->keys(), true};
  }
  if (pawn && goal == Goal::win && !pawn->reach().contains(reached.king(reached.turn())) &&
      pawn->reach().contains(reply.to())) {
    return Idea{{"endgame.bad.enters_square", {move}}, pawn->reach(), true};
  }
  if (pawn && goal == Goal::win && !pawn->keys().contains(reached.king(pawn->side))) {
    return Idea{{"endgame.bad.no_key_square"}, pawn->keys()};
  }
  return std::nullopt;
}

std::optional<Idea> idea_behind_move(Solver& solver, const Position& position, Move move, Goal goal) {
  if (!Solver::covers(position)) {
    return std::nullopt;
  }
  const Position next = position.after(move);
  if (is_zugzwang(solver, next)) {
    return takes_opposition(position, move) ? Idea{{"endgame.best.opposition"}, kings_of(next)}
                                            : Idea{{"endgame.best.zugzwang"}};
  }
  const auto pawn = lone_pawn(next.board());
  if (!pawn || position.is_capture(move)) {
    return std::nullopt;
  }
  const bool is_kings = position.moved_role(move) == Role::king;
  if (goal == Goal::win && is_kings && pawn->keys().contains(move.to())) {
    return Idea{{"endgame.best.key_square"}, pawn->keys()};
  }
  if (goal == Goal::draw && !pawn->reach().contains(move.from()) && pawn->reach().contains(move.to())) {
    return Idea{{"endgame.best.enters_square"}, pawn->reach()};
  }
  // The other king has a move with which to enter.
  const Square chaser = next.king(next.turn());
  if (goal == Goal::win && !is_kings && (king_attacks(chaser) & pawn->reach()).empty()) {
    return Idea{{"endgame.best.outruns"}, pawn->reach()};
  }
  return std::nullopt;
}

}  // namespace takeback::endgames
