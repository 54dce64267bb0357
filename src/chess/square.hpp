#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "chess/color.hpp"

namespace takeback::chess {

inline constexpr int board_size = 8;
inline constexpr int square_count = board_size * board_size;

/// Files and ranks count from 0: file 0 is a, and rank 0 is White's first.
constexpr std::optional<int> parse_file(char c) { return c >= 'a' && c <= 'h' ? std::optional(c - 'a') : std::nullopt; }
constexpr std::optional<int> parse_rank(char c) { return c >= '1' && c <= '8' ? std::optional(c - '1') : std::nullopt; }

/// Turns a rank counted from `color`'s side into one counted from White's, and back.
constexpr int relative_rank(Color color, int rank) { return color == Color::white ? rank : board_size - 1 - rank; }

class Square {
public:
  /// From 0 for a1 and 1 for b1 to 63 for h8.
  constexpr explicit Square(int index) : index_(static_cast<std::uint8_t>(index)) {}
  constexpr Square(int file, int rank) : Square((rank * board_size) + file) {}

  static constexpr std::optional<Square> parse(std::string_view name) {
    if (name.size() != 2) {
      return std::nullopt;
    }
    const auto file = parse_file(name[0]);
    const auto rank = parse_rank(name[1]);
    return file && rank ? std::optional(Square(*file, *rank)) : std::nullopt;
  }

  [[nodiscard]] constexpr int index() const { return index_; }
  [[nodiscard]] constexpr int file() const { return index_ % board_size; }
  [[nodiscard]] constexpr int rank() const { return index_ / board_size; }
  [[nodiscard]] constexpr char file_letter() const { return static_cast<char>('a' + file()); }
  [[nodiscard]] constexpr char rank_digit() const { return static_cast<char>('1' + rank()); }
  [[nodiscard]] std::string name() const { return {file_letter(), rank_digit()}; }

  /// The next square in the direction that `color`'s pawns move. There must be one.
  [[nodiscard]] constexpr Square ahead(Color color) const {
    return Square(index_ + (color == Color::white ? board_size : -board_size));
  }

  auto operator<=>(const Square&) const = default;

private:
  std::uint8_t index_;
};

}  // namespace takeback::chess
