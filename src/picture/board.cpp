#include "picture/board.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "picture/piece_drawings.hpp"

namespace takeback::picture {
namespace {

// In widths of a square.
constexpr double arrow_start = 0.2;
constexpr double arrow_half_shaft = 0.085;
constexpr double arrow_half_head = 0.26;
constexpr double arrow_head_length = 0.42;
constexpr double check_frame = 0.09;
constexpr double mark_frame = 0.06;
constexpr double coordinate_size = 0.17;
constexpr double coordinate_margin = 0.04;

constexpr double arrow_opacity = 0.8;

std::string_view drawing_of(chess::Piece piece) {
  const std::string name =
      std::string(base::name_of(piece.color)) + '-' + std::string(base::name_of(piece.role)) + ".svg";
  return std::ranges::find(piece_drawings(), name, &base::EmbeddedFile::path)->bytes;
}

Point corner_of(const Rect& rect) { return {rect.x, rect.y}; }

void write_coordinates(Canvas& canvas, const Rect& rect, chess::Square square, chess::Color bottom) {
  const Type type{.size = rect.width * coordinate_size, .bold = true};
  const double margin = rect.width * coordinate_margin;
  if (rect.x == 0) {
    canvas.write(std::string{square.rank_digit()}, {margin, rect.y + (margin / 2)}, type);
  }
  if (chess::relative_rank(bottom, square.rank()) == 0) {
    const std::string letter{square.file_letter()};
    const Size size = canvas.measure(letter, type);
    canvas.write(letter, {rect.x + rect.width - size.width - margin, rect.y + rect.height - size.height}, type);
  }
}

}  // namespace

BoardPainter::BoardPainter(int square) : square_(square) {
  const auto side = static_cast<double>(square);
  for (const chess::Color color : chess::colors) {
    for (const chess::Role role : chess::roles) {
      pieces_[color].emplace_back(square, square).draw_svg(drawing_of({color, role}), {0, 0, side, side});
    }
    Canvas& board = boards_[color].emplace(size(), size());
    for (const chess::Square each : chess::Bitboard::all()) {
      const bool is_dark = (each.file() + each.rank()) % 2 == 0;
      board.fill(rect_of(each, color), is_dark ? palette::square_dark : palette::square_light);
      write_coordinates(board, rect_of(each, color), each, color);
    }
  }
}

Rect BoardPainter::rect_of(chess::Square square, chess::Color bottom) const {
  const int last = chess::board_size - 1;
  const int column = bottom == chess::Color::white ? square.file() : last - square.file();
  const int row = last - chess::relative_rank(bottom, square.rank());
  const auto side = static_cast<double>(square_);
  return {column * side, row * side, side, side};
}

Canvas BoardPainter::draw(const Diagram& diagram) const {
  const chess::Position& position = diagram.position;
  Canvas canvas = empty_board(diagram.bottom);
  if (diagram.last_move) {
    canvas.fill(rect_of(diagram.last_move->from(), diagram.bottom), diagram.trail);
    canvas.fill(rect_of(diagram.last_move->destination(), diagram.bottom), diagram.trail);
  }
  for (const chess::Square square : diagram.marked) {
    canvas.frame(rect_of(square, diagram.bottom), square_ * mark_frame, palette::arrow_yellow);
  }
  if (position.is_check()) {
    canvas.frame(rect_of(position.king(position.turn()), diagram.bottom), square_ * check_frame, palette::square_check);
  }
  draw_men(canvas, position.board(), diagram.bottom);
  for (const Arrow& arrow : diagram.arrows) {
    draw_arrow(canvas, arrow, diagram.bottom);
  }
  return canvas;
}

Canvas BoardPainter::draw_moving(const chess::Position& before, chess::Move move, chess::Color bottom,
                                 double share) const {
  const chess::Color mover = before.turn();
  const auto between = [&](chess::Square from, chess::Square to) {
    const Rect start = rect_of(from, bottom);
    const Rect end = rect_of(to, bottom);
    return Point{std::round(std::lerp(start.x, end.x, share)), std::round(std::lerp(start.y, end.y, share))};
  };
  // The rook that castles, or the man that is taken, if there is one.
  const chess::Square other = move.is_en_passant() ? chess::Square(move.to().file(), move.from().rank()) : move.to();
  chess::Board resting = before.board();
  resting.clear(move.from());
  resting.clear(other);

  Canvas canvas = empty_board(bottom);
  draw_men(canvas, resting, bottom);
  if (move.is_castling()) {
    draw_piece(canvas, {mover, chess::Role::rook}, between(other, move.rook_destination()));
  } else if (const auto taken = before.board().piece_at(other)) {
    draw_piece(canvas, *taken, corner_of(rect_of(other, bottom)), 1 - share);
  }
  draw_piece(canvas, {mover, before.moved_role(move)}, between(move.from(), move.destination()));
  return canvas;
}

Canvas BoardPainter::empty_board(chess::Color bottom) const {
  Canvas canvas(size(), size());
  canvas.draw(boards_[bottom].value(), {});
  return canvas;
}

void BoardPainter::draw_piece(Canvas& canvas, chess::Piece piece, Point corner, double opacity) const {
  canvas.draw(pieces_[piece.color][static_cast<std::size_t>(piece.role)], corner, opacity);
}

void BoardPainter::draw_men(Canvas& canvas, const chess::Board& board, chess::Color bottom) const {
  for (const chess::Square square : board.occupied()) {
    draw_piece(canvas, board.piece_at(square).value(), corner_of(rect_of(square, bottom)));
  }
}

void BoardPainter::draw_arrow(Canvas& canvas, const Arrow& arrow, chess::Color bottom) const {
  // A king that castles in Chess960 may stay where it is.
  if (arrow.from == arrow.to) {
    return;
  }
  const Point from = rect_of(arrow.from, bottom).centre();
  const Point to = rect_of(arrow.to, bottom).centre();
  const double length = std::hypot(to.x - from.x, to.y - from.y) / square_;
  const Point step{(to.x - from.x) / length, (to.y - from.y) / length};
  const auto at = [&](double along, double across) {
    return Point{from.x + (along * step.x) - (across * step.y), from.y + (along * step.y) + (across * step.x)};
  };
  const double neck = length - arrow_head_length;
  const std::array outline{
      at(arrow_start, -arrow_half_shaft), at(neck, -arrow_half_shaft), at(neck, -arrow_half_head),       at(length, 0),
      at(neck, arrow_half_head),          at(neck, arrow_half_shaft),  at(arrow_start, arrow_half_shaft)};
  canvas.fill(outline, arrow.paint.faded(arrow_opacity));
}

std::string board_png(const Diagram& diagram, int square) { return BoardPainter(square).draw(diagram).png(); }

}  // namespace takeback::picture
