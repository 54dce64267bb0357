#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "chess/position.hpp"

// The solver's view of a board. White tries to win, and the black king is left off: a question about a placement is
// answered for all 64 squares of that king at once, as a bitboard.
namespace takeback::endgames {

struct Man {
  [[nodiscard]] bool is_pawn() const { return piece.role == chess::Role::pawn; }

  chess::Piece piece{};
  chess::Square square{0};
};

/// Each square on the other side of the board.
chess::Bitboard mirror_files(chess::Bitboard squares);
chess::Bitboard mirror_ranks(chess::Bitboard squares);

class Placement {
public:
  static constexpr std::size_t capacity = 3;

  /// With the board turned round if `attacker` is Black. It must have at most `capacity` men beside the other king.
  Placement(const chess::Board& board, chess::Color attacker);

  /// The white king is the first. Placements of the same men have them in the same order.
  [[nodiscard]] const Man* begin() const { return men_.data(); }
  [[nodiscard]] const Man* end() const { return men_.data() + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const Man& operator[](std::size_t index) const { return men_[index]; }

  [[nodiscard]] chess::Bitboard occupied() const {
    chess::Bitboard squares;
    for (const Man& man : *this) {
      squares = squares.with(man.square);
    }
    return squares;
  }
  [[nodiscard]] Placement moved(std::size_t index, chess::Square to) const {
    Placement next = *this;
    next.men_[index].square = to;
    return next;
  }
  /// After a pawn's move, which can change the order.
  [[nodiscard]] Placement sorted() const;
  [[nodiscard]] Placement without(std::size_t index) const;
  [[nodiscard]] Placement promoted(std::size_t index, chess::Role role) const;

  /// The same for placements that differ only by moves that can be undone: it tells the men, and the pawns' squares.
  [[nodiscard]] std::uint32_t table_key() const;

  /// The black king's squares that make a legal position with `turn` to move.
  [[nodiscard]] chess::Bitboard legal_squares(chess::Color turn) const;

  /// Calls `visit(next, path)` for each move of a piece or the white king to an empty square. The black king must not
  /// stand on `path`.
  void for_each_quiet_move(chess::Color side, const auto& visit) const {
    const chess::Bitboard blockers = occupied();
    for (std::size_t index = 0; index < size_; ++index) {
      const Man& man = men_[index];
      if (man.piece.color == side && !man.is_pawn()) {
        for (const chess::Square to : chess::attacks(man.piece, man.square, blockers) & ~blockers) {
          visit(moved(index, to), chess::between(man.square, to));
        }
      }
    }
  }

private:
  std::array<Man, capacity> men_{};
  std::size_t size_ = 0;
};

/// A capture or a pawn move, which leads to another table.
struct Conversion {
  Placement next;
  chess::Bitboard path;
  std::optional<Placement> after_en_passant{};  ///< If the pawn can be taken in passing.
};

/// Those of the black king apart.
std::vector<Conversion> conversions_of(const Placement& placement, chess::Color side);

}  // namespace takeback::endgames
