#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <span>

#include "base/enum_names.hpp"

namespace takeback::report {

/// Values of a small enum, in four bytes.
template <base::NamedEnum Enum>
struct EnumSet {
  static_assert(base::all_values<Enum>().size() <= std::numeric_limits<std::uint32_t>::digits);

  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) : EnumSet(std::span(values.begin(), values.end())) {}
  constexpr explicit EnumSet(std::span<const Enum> values) {
    for (const Enum value : values) {
      insert(value);
    }
  }

  constexpr void insert(Enum value) { bits |= 1U << static_cast<unsigned>(value); }
  [[nodiscard]] constexpr bool contains(Enum value) const { return ((bits >> static_cast<unsigned>(value)) & 1U) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits == 0; }

  bool operator==(const EnumSet&) const = default;

  std::uint32_t bits = 0;
};

}  // namespace takeback::report
