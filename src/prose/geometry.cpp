#include "prose/geometry.hpp"

#include "tactics/safety.hpp"

namespace takeback::prose {
namespace {

using chess::Bitboard;
using chess::Board;
using chess::Role;
using chess::Square;

std::vector<Lineup> lineups_on(const Board& board) {
  std::vector<Lineup> lineups;
  for (const Square slider : board.diagonal_sliders() | board.straight_sliders()) {
    const chess::Piece piece = board.piece_at(slider).value();
    const Bitboard enemies = board.men(opposite(piece.color));
    const Bitboard reach = board.attacks_from(slider);
    for (const Square front : reach& enemies) {
      for (const Square behind : attacks(piece, slider, board.occupied().without(front)) & ~reach & enemies) {
        lineups.push_back({slider, front, behind});
      }
    }
  }
  return lineups;
}

Bitboard files_beside(Square square) {
  const Bitboard file = Bitboard::file(square.file());
  return file.toward_a_file() | file.toward_h_file();
}

std::optional<chess::Color> pawn_colour(const Board& board, Square square) {
  const auto piece = board.piece_at(square);
  return piece && piece->role == Role::pawn ? std::optional(piece->color) : std::nullopt;
}

}  // namespace

bool is_attacking(const Board& board, Square from, Square target) {
  const auto piece = board.piece_at(from);
  return piece && (board.attacks_from(from) & ~board.men(piece->color)).contains(target);
}

bool is_guarding(const Board& board, Square from, Square target) {
  const auto piece = board.piece_at(from);
  return piece &&
         (board.attacks_from(from) & ~board.men(opposite(piece->color)) & ~board.men(Role::king)).contains(target);
}

std::optional<bool> has_guard(const Board& board, Square square) {
  const auto piece = board.piece_at(square);
  if (!piece || piece->role == Role::king) {
    return std::nullopt;
  }
  const bool directly = board.attackers(square, piece->color).any();
  return directly == tactics::is_guarded(board, square) ? std::optional(directly) : std::nullopt;
}

bool is_hanging(const Board& board, Square square) {
  return board.role_at(square).value_or(Role::king) != Role::king && tactics::is_en_prise(board, square);
}

std::vector<Lineup> pins_on(const Board& board) {
  std::vector<Lineup> pins = lineups_on(board);
  std::erase_if(pins, [&](const Lineup& pin) {
    const int behind = tactics::worth_at(board, pin.behind);
    const bool would_be_lost = behind > tactics::worth_at(board, pin.slider) ||
                               tactics::guards_of(board, pin.behind).without(pin.front).empty();
    return behind <= tactics::worth_at(board, pin.front) || behind < value_of(Role::rook) || !would_be_lost;
  });
  return pins;
}

std::vector<Lineup> skewers_on(const Board& board) {
  std::vector<Lineup> skewers = lineups_on(board);
  std::erase_if(skewers, [&](const Lineup& skewer) {
    const int front = tactics::worth_at(board, skewer.front);
    return front <= tactics::worth_at(board, skewer.behind) || front < value_of(Role::rook);
  });
  return skewers;
}

bool is_passed_pawn(const Board& board, Square square) {
  const auto colour = pawn_colour(board, square);
  if (!colour) {
    return false;
  }
  const Bitboard files = files_beside(square) | Bitboard::file(square.file());
  for (Bitboard row = (files & Bitboard::rank(square.rank())).ahead(*colour); row.any(); row = row.ahead(*colour)) {
    if ((row & board.men(opposite(*colour), Role::pawn)).any()) {
      return false;
    }
  }
  return true;
}

bool is_isolated_pawn(const Board& board, Square square) {
  const auto colour = pawn_colour(board, square);
  return colour && (board.men(*colour, Role::pawn) & files_beside(square)).empty();
}

bool is_doubled_pawn(const Board& board, Square square) {
  const auto colour = pawn_colour(board, square);
  return colour && (board.men(*colour, Role::pawn) & Bitboard::file(square.file())).more_than_one();
}

bool has_castling_right(const chess::Position& position, chess::Color side) {
  return (position.setup().castling_rooks & position.board().men(side)).any();
}

}  // namespace takeback::prose
