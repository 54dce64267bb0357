#pragma once

#include <array>
#include <cstdint>

#include "base/enum_names.hpp"

namespace takeback::chess {

enum class Color : std::uint8_t { white, black };

constexpr auto enum_names(Color /*tag*/) { return base::names("white", "black"); }

inline constexpr std::array colors{Color::white, Color::black};

constexpr Color opposite(Color color) { return color == Color::white ? Color::black : Color::white; }

/// One value for each side.
template <class T>
struct ByColor {
  constexpr T& operator[](Color color) { return color == Color::white ? white : black; }
  constexpr const T& operator[](Color color) const { return color == Color::white ? white : black; }
  bool operator==(const ByColor&) const = default;

  T white{};
  T black{};
};

}  // namespace takeback::chess
