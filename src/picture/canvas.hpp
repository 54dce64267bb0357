#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "picture/palette.hpp"

namespace takeback::picture {

/// In pixels, from the top left corner.
struct Point {
  double x = 0;
  double y = 0;
};

struct Size {
  double width = 0;
  double height = 0;
};

struct Rect {
  [[nodiscard]] Point centre() const { return {x + (width / 2), y + (height / 2)}; }

  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

enum class Align : std::uint8_t { left, centre, right };

/// How a text is set.
struct Type {
  double size = 16;  ///< In pixels.
  bool bold = false;
  Paint paint = palette::ink;
  double width = 0;  ///< Lines break at this width; 0 for one line as long as it takes.
  int lines = 1;     ///< What does not fit in as many ends in an ellipsis.
  Align align = Align::left;
};

/// An image to draw on, transparent at first. One thread uses it at a time.
class Canvas {
public:
  Canvas(int width, int height);
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  Canvas(Canvas&& other) noexcept;
  Canvas& operator=(Canvas&& other) noexcept;
  ~Canvas();

  void fill(const Rect& rect, Paint paint);
  void fill(std::span<const Point> polygon, Paint paint);
  /// A border inside the rectangle.
  void frame(const Rect& rect, double thickness, Paint paint);
  void draw(const Canvas& other, Point corner, double opacity = 1);
  /// For the program's own drawings. Throws std::invalid_argument if it is no SVG.
  void draw_svg(std::string_view svg, const Rect& rect);

  /// The text is plain UTF-8: no character of it is markup. Returns the room that it took.
  Size write(std::string_view text, Point corner, const Type& type);
  [[nodiscard]] Size measure(std::string_view text, const Type& type) const;

  /// Row after row, each pixel a 32-bit ARGB number in the machine's byte order. Valid until the next change.
  [[nodiscard]] std::string_view pixels() const;
  [[nodiscard]] std::uint32_t rgb_at(Point point) const;
  [[nodiscard]] std::string png() const;

private:
  struct Cairo;
  std::unique_ptr<Cairo> cairo_;
};

}  // namespace takeback::picture
