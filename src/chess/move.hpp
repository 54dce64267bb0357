#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "chess/piece.hpp"
#include "chess/square.hpp"

namespace takeback::chess {

enum class CastlingSide : std::uint8_t { king_side, queen_side };

/// A move of some position, in 16 bits. Castling goes from the king to its own rook, so that each move has one
/// spelling in standard chess and Chess960 alike.
class Move {
public:
  Move() = default;

  static constexpr Move normal(Square from, Square to) { return {from, to, Kind::normal}; }
  static constexpr Move en_passant(Square from, Square to) { return {from, to, Kind::en_passant}; }
  static constexpr Move castling(Square king, Square rook) { return {king, rook, Kind::castling}; }
  static constexpr Move promoting(Square from, Square to, Role role) { return {from, to, Kind::promotion, role}; }

  /// The stored form: it must never change.
  [[nodiscard]] constexpr std::uint16_t packed() const { return bits_; }
  static constexpr Move unpack(std::uint16_t bits) { return Move(bits); }

  [[nodiscard]] constexpr Square from() const { return Square(bits_ % square_count); }
  [[nodiscard]] constexpr Square to() const { return Square((bits_ >> to_shift) % square_count); }
  [[nodiscard]] constexpr bool is_en_passant() const { return kind() == Kind::en_passant; }
  [[nodiscard]] constexpr bool is_castling() const { return kind() == Kind::castling; }

  [[nodiscard]] constexpr std::optional<Role> promotion() const {
    if (kind() != Kind::promotion) {
      return std::nullopt;
    }
    return static_cast<Role>((bits_ >> role_shift) + static_cast<int>(Role::knight));
  }

  /// For castling only.
  [[nodiscard]] constexpr CastlingSide castling_side() const {
    return to() > from() ? CastlingSide::king_side : CastlingSide::queen_side;
  }
  [[nodiscard]] constexpr Square rook_destination() const {
    return {castling_side() == CastlingSide::king_side ? f_file : d_file, from().rank()};
  }

  /// Where the moving man ends up. It differs from `to` in castling.
  [[nodiscard]] constexpr Square destination() const {
    return is_castling() ? Square(castling_side() == CastlingSide::king_side ? g_file : c_file, from().rank()) : to();
  }

  bool operator==(const Move&) const = default;

private:
  enum class Kind : std::uint8_t { normal, promotion, en_passant, castling };

  static constexpr int to_shift = 6;
  static constexpr int kind_shift = 12;
  static constexpr int role_shift = 14;
  static constexpr int c_file = 2;
  static constexpr int d_file = 3;
  static constexpr int f_file = 5;
  static constexpr int g_file = 6;

  constexpr explicit Move(int bits) : bits_(static_cast<std::uint16_t>(bits)) {}
  constexpr Move(Square from, Square to, Kind kind, Role role = Role::knight)
      : Move(from.index() | (to.index() << to_shift) | (static_cast<int>(kind) << kind_shift) |
             ((static_cast<int>(role) - static_cast<int>(Role::knight)) << role_shift)) {}

  [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>((bits_ >> kind_shift) & 3); }

  std::uint16_t bits_;
};

/// The moves of one position, without allocation.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing the array would cost more than filling it.
class MoveList {
public:
  using value_type = Move;
  using const_iterator = const Move*;

  void push_back(Move move) { moves_[size_++] = move; }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] Move operator[](std::size_t index) const { return moves_[index]; }
  [[nodiscard]] const_iterator begin() const { return moves_.data(); }
  [[nodiscard]] const_iterator end() const { return moves_.data() + size_; }

private:
  // Nine queens, two of each other piece and a king, each with the run of an empty board, would have 323.
  static constexpr std::size_t capacity = 324;

  std::array<Move, capacity> moves_;
  std::size_t size_ = 0;
};

/// Why a text is no move of a position.
enum class MoveError : std::uint8_t { malformed, illegal, ambiguous };

}  // namespace takeback::chess
