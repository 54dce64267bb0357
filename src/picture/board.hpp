#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chess/position.hpp"
#include "picture/canvas.hpp"

namespace takeback::picture {

struct Arrow {  // NOLINT(cppcoreguidelines-pro-type-member-init): a Square has no default
  chess::Square from;
  chess::Square to;
  Paint paint;
};

/// The arrow of a move. In castling it ends where the king does.
inline Arrow arrow_of(chess::Move move, Paint paint) { return {move.from(), move.destination(), paint}; }

/// A board as the web app shows it.
struct Diagram {
  chess::Position position;
  chess::Color bottom = chess::Color::white;
  std::optional<chess::Move> last_move{};
  Paint trail = palette::square_last;  ///< On the squares of the last move.
  std::vector<Arrow> arrows{};
  chess::Bitboard marked{};  ///< These squares get a frame.
};

/// Draws boards of one size. Making it costs some milliseconds; drawing with it costs much less.
class BoardPainter {
public:
  /// A square is `square` pixels wide.
  explicit BoardPainter(int square);

  [[nodiscard]] int size() const { return square_ * chess::board_size; }
  [[nodiscard]] Rect rect_of(chess::Square square, chess::Color bottom) const;

  [[nodiscard]] Canvas draw(const Diagram& diagram) const;
  /// The board while a legal move is being made: `share` runs from 0 to 1.
  [[nodiscard]] Canvas draw_moving(const chess::Position& before, chess::Move move, chess::Color bottom,
                                   double share) const;

private:
  [[nodiscard]] Canvas empty_board(chess::Color bottom) const;
  void draw_piece(Canvas& canvas, chess::Piece piece, Point corner, double opacity = 1) const;
  void draw_men(Canvas& canvas, const chess::Board& board, chess::Color bottom) const;
  void draw_arrow(Canvas& canvas, const Arrow& arrow, chess::Color bottom) const;

  int square_;
  chess::ByColor<std::vector<Canvas>> pieces_;  // by role
  chess::ByColor<std::optional<Canvas>> boards_;
};

/// The diagram as a PNG file, eight times `square` pixels wide.
std::string board_png(const Diagram& diagram, int square);

}  // namespace takeback::picture
