#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/enum_names.hpp"
#include "chess/color.hpp"

namespace takeback::chess {

enum class Role : std::uint8_t { pawn, knight, bishop, rook, queen, king };

constexpr auto enum_names(Role /*tag*/) { return base::names("pawn", "knight", "bishop", "rook", "queen", "king"); }

inline constexpr auto roles = base::all_values<Role>();
inline constexpr std::array promotion_roles{Role::queen, Role::rook, Role::bishop, Role::knight};
inline constexpr std::string_view role_letters = "PNBRQK";

/// The English capital letter.
constexpr char letter_of(Role role) { return role_letters[static_cast<std::size_t>(role)]; }

constexpr std::optional<Role> role_from_letter(char capital) {
  const auto index = role_letters.find(capital);
  return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<Role>(index));
}

/// The textbook value in pawns. A king is never traded, and has none.
constexpr int value_of(Role role) {
  constexpr std::array values{1, 3, 3, 5, 9, 0};
  return values[static_cast<std::size_t>(role)];
}

struct Piece {
  bool operator==(const Piece&) const = default;

  Color color;
  Role role;
};

}  // namespace takeback::chess
