#pragma once

#include <cstdint>

namespace takeback::picture {

struct Paint {
  [[nodiscard]] constexpr Paint faded(double share) const { return {rgb, opacity * share}; }

  std::uint32_t rgb = 0;  ///< As in CSS: 0xRRGGBB.
  double opacity = 1;
};

// The light theme of web/src/styles/tokens.css, under the same names. A test holds the two together.
namespace palette {

inline constexpr Paint paper{0xf5f4f0};
inline constexpr Paint surface{0xffffff};
inline constexpr Paint ink{0x161616};
inline constexpr Paint ink_soft{0x5c5b57};
inline constexpr Paint edge{0x85837d};
inline constexpr Paint rule{0xd9d7d0};
inline constexpr Paint square_light{0xece9df};
inline constexpr Paint square_dark{0x93a4ad};
inline constexpr Paint square_last{0xffe25c, 0.55};
inline constexpr Paint square_check{0xd2231e};
inline constexpr Paint arrow_green{0x167a36};
inline constexpr Paint arrow_red{0xc9241e};
inline constexpr Paint arrow_blue{0x0b5fd0};
inline constexpr Paint arrow_yellow{0xd98a00};
inline constexpr Paint label_best{0x1d7a3b};
inline constexpr Paint label_inaccuracy{0xf2c83a};
inline constexpr Paint label_mistake{0xf28c28};
inline constexpr Paint label_missed_win{0xa62a87};
inline constexpr Paint label_blunder{0xc9241e};

}  // namespace palette
}  // namespace takeback::picture
