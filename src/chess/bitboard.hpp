#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "chess/square.hpp"

namespace takeback::chess {

/// A set of squares. Iterates from a1 to h8.
class Bitboard {
public:
  class Iterator {
  public:
    using value_type = Square;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;
    constexpr explicit Iterator(std::uint64_t remaining) : remaining_(remaining) {}

    constexpr Square operator*() const { return Square(std::countr_zero(remaining_)); }
    constexpr Iterator& operator++() {
      remaining_ &= remaining_ - 1;
      return *this;
    }
    constexpr Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator&) const = default;

  private:
    std::uint64_t remaining_ = 0;
  };

  constexpr Bitboard() = default;
  constexpr explicit Bitboard(std::uint64_t bits) : bits_(bits) {}
  constexpr explicit Bitboard(Square square) : bits_(std::uint64_t{1} << square.index()) {}

  static constexpr Bitboard all() { return ~Bitboard(); }
  static constexpr Bitboard file(int file) { return Bitboard(0x0101010101010101ULL << file); }
  static constexpr Bitboard rank(int rank) { return Bitboard(0xffULL << (board_size * rank)); }
  static constexpr Bitboard home_rank(Color color) { return rank(relative_rank(color, 0)); }
  static constexpr Bitboard light_squares() { return Bitboard(0x55aa55aa55aa55aaULL); }

  [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
  [[nodiscard]] constexpr bool more_than_one() const { return (bits_ & (bits_ - 1)) != 0; }
  [[nodiscard]] constexpr int count() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr bool contains(Square square) const { return (*this & Bitboard(square)).any(); }
  [[nodiscard]] constexpr Bitboard with(Square square) const { return *this | Bitboard(square); }
  [[nodiscard]] constexpr Bitboard without(Square square) const { return *this & ~Bitboard(square); }

  /// The lowest and highest square of a set that is not empty.
  [[nodiscard]] constexpr Square first() const { return *begin(); }
  [[nodiscard]] constexpr Square last() const { return Square(square_count - 1 - std::countl_zero(bits_)); }

  /// Each square moved one step; those that leave the board are dropped.
  [[nodiscard]] constexpr Bitboard ahead(Color color) const {
    return Bitboard(color == Color::white ? bits_ << board_size : bits_ >> board_size);
  }
  [[nodiscard]] constexpr Bitboard toward_a_file() const { return Bitboard(bits_ >> 1) & ~file(board_size - 1); }
  [[nodiscard]] constexpr Bitboard toward_h_file() const { return Bitboard(bits_ << 1) & ~file(0); }

  [[nodiscard]] constexpr Iterator begin() const { return Iterator(bits_); }
  [[nodiscard]] static constexpr Iterator end() { return {}; }

  constexpr Bitboard operator~() const { return Bitboard(~bits_); }
  constexpr Bitboard operator&(Bitboard other) const { return Bitboard(bits_ & other.bits_); }
  constexpr Bitboard operator|(Bitboard other) const { return Bitboard(bits_ | other.bits_); }
  constexpr Bitboard operator^(Bitboard other) const { return Bitboard(bits_ ^ other.bits_); }
  constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
  constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
  constexpr Bitboard& operator^=(Bitboard other) { return *this = *this ^ other; }
  bool operator==(const Bitboard&) const = default;

private:
  std::uint64_t bits_ = 0;
};

}  // namespace takeback::chess
