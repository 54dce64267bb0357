#include "video/stage.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string>

namespace takeback::video {
namespace {

using picture::Canvas;
using picture::Paint;
using picture::Point;
using picture::Rect;
using picture::Type;
namespace palette = picture::palette;

constexpr int square_pixels = 84;
constexpr Point board_corner{24, 24};
constexpr double left = 736;
constexpr double panel_width = 504;
constexpr double right = left + panel_width;

// The tops of the panel's parts.
constexpr double header_top = 24;
constexpr double steps_top = 80;
constexpr double heading_top = 100;
constexpr double moves_top = 168;
constexpr double figure_top = 318;
constexpr double caption_top = 486;
constexpr double credit_top = 678;

constexpr double row_height = 40;
constexpr std::size_t move_rows = 3;
constexpr std::size_t most_bars = 3;

struct Badge {
  std::string_view glyph;
  Paint paint;
  Paint ink = palette::surface;
};

Badge badge_of(review::Label label) {
  switch (label) {
    case review::Label::inaccuracy: return {"?!", palette::label_inaccuracy, palette::ink};
    case review::Label::mistake: return {"?", palette::label_mistake, palette::ink};
    case review::Label::missed_win: return {"×", palette::label_missed_win};
    case review::Label::blunder: return {"??", palette::label_blunder};
    default: return {"★", palette::label_best};
  }
}

void write_centred(Canvas& canvas, std::string_view text, const Rect& box, const Type& type) {
  const picture::Size size = canvas.measure(text, type);
  canvas.write(text, {box.centre().x - (size.width / 2), box.centre().y - (size.height / 2)}, type);
}

void draw_header(Canvas& canvas, const Film& film, bool names_opening) {
  constexpr double side = 32;
  constexpr double unit = side / 24;
  // The arrow of web/public/icon.svg.
  std::array<Point, 11> mark{
      {{3, 9}, {9, 3}, {9, 7}, {20, 7}, {20, 20}, {11, 20}, {11, 16}, {16, 16}, {16, 11}, {9, 11}, {9, 15}}};
  for (Point& corner : mark) {
    corner = {left + (corner.x * unit), header_top + (corner.y * unit)};
  }
  canvas.fill(Rect{left, header_top, side, side}, palette::ink);
  canvas.fill(mark, palette::surface);
  const double text_left = left + side + 12;
  const Type type{.size = 20, .bold = !names_opening, .width = right - text_left};
  const std::string_view text = names_opening && !film.opening.empty() ? std::string_view(film.opening) : "Takeback";
  canvas.write(text, {text_left, header_top + ((side - canvas.measure(text, type).height) / 2)}, type);
  canvas.write(film.credit, {left, credit_top}, {.size = 15, .paint = palette::ink_soft, .width = panel_width});
}

void draw_title(Canvas& canvas, const Film& film) {
  const Type title{.size = 46, .bold = true, .width = panel_width, .lines = 3};
  const double height = canvas.write(film.title, {left, moves_top - 20}, title).height;
  canvas.write(film.opening, {left, moves_top + height},
               {.size = 26, .paint = palette::ink_soft, .width = panel_width, .lines = 3});
}

void draw_heading(Canvas& canvas, const Film& film, std::size_t chapter) {
  constexpr double gap = 6;
  const auto steps = static_cast<double>(film.chapters.size() - 1);
  const double width = std::floor((panel_width + gap) / steps);
  for (std::size_t step = 1; step < film.chapters.size(); ++step) {
    canvas.fill(Rect{left + (static_cast<double>(step - 1) * width), steps_top, width - gap, 6},
                step <= chapter ? palette::ink : palette::rule);
  }
  canvas.write(film.chapters.at(chapter), {left, heading_top}, {.size = 38, .bold = true, .width = panel_width});
}

/// As many of the last rows as there is room for.
void draw_moves(Canvas& canvas, const std::vector<ListedMove>& moves) {
  constexpr double padding = 6;
  const Type plain{.size = 22};
  std::vector<Rect> boxes;
  Point next{left, 0};
  for (const ListedMove& move : moves) {
    const double width = canvas.measure(move.text, plain).width + (2 * padding);
    if (next.x + width > right) {
      next = {left, next.y + row_height};
    }
    boxes.push_back({next.x, next.y, width, row_height - 4});
    next.x += width + 2;
  }
  const double hidden = std::max(0.0, next.y - ((move_rows - 1) * row_height));
  for (std::size_t index = 0; index < moves.size(); ++index) {
    Rect box = boxes[index];
    if (box.y < hidden) {
      continue;
    }
    box.y += moves_top - hidden;
    Type type = plain;
    if (const auto label = moves[index].label) {
      canvas.fill(box, badge_of(*label).paint);
      type.paint = badge_of(*label).ink;
    } else if (index + 1 == moves.size()) {
      canvas.fill(box, palette::ink);
      type.paint = palette::paper;
    }
    write_centred(canvas, moves[index].text, box, type);
  }
}

void draw_figure_heading(Canvas& canvas, std::string_view text) {
  canvas.write(text, {left, figure_top}, {.size = 19, .paint = palette::ink_soft, .width = panel_width});
}

void draw_bars(Canvas& canvas, const Film& film, std::span<const Bar> bars) {
  constexpr double name_width = 104;
  constexpr double count_width = 64;
  draw_figure_heading(canvas, film.bars_heading);
  const int most = std::max(1, std::ranges::max(bars, {}, &Bar::count).count);
  double top = figure_top + 34;
  for (const Bar& bar : bars.first(std::min(bars.size(), most_bars))) {
    const double width = std::max(2.0, std::round((panel_width - name_width - count_width) * bar.count / most));
    canvas.write(bar.name, {left, top}, {.size = 22, .bold = true, .width = name_width});
    canvas.fill(Rect{left + name_width, top + 2, width, 24}, bar.paint);
    canvas.write(std::to_string(bar.count), {left + name_width + width + 10, top}, {.size = 22});
    top += 38;
  }
}

void draw_gauge(Canvas& canvas, const Film& film, const Gauge& gauge) {
  const Rect track{left, figure_top + 100, panel_width, 24};
  draw_figure_heading(canvas, film.gauge_heading);
  canvas.write(gauge.text, {left, figure_top + 28}, {.size = 52, .bold = true});
  canvas.fill(track, palette::rule);
  canvas.fill(Rect{track.x, track.y, std::round(track.width * gauge.percent / 100), track.height}, palette::ink);
  canvas.fill(Rect{track.centre().x - 1, track.y - 5, 2, track.height + 10}, palette::edge);
}

/// In the largest type in which it fits.
void draw_caption(Canvas& canvas, std::string_view caption) {
  constexpr double top = caption_top + 18;
  constexpr double smallest = 18;
  canvas.fill(Rect{left, caption_top, panel_width, 2}, palette::ink);
  Type type{.size = 30, .width = panel_width, .lines = 7};
  while (type.size > smallest && top + canvas.measure(caption, type).height > credit_top - 8) {
    type.size -= 2;
  }
  canvas.write(caption, {left, top}, type);
}

/// A move gathers speed and comes to rest.
double eased(double share) { return (1 - std::cos(std::numbers::pi * share)) / 2; }

}  // namespace

Stage::Stage(const Film& film) : film_(&film), painter_(square_pixels), frame_(frame_width, frame_height) {}

void Stage::set(std::size_t slide) {
  slide_ = &film_->slides.at(slide);
  frame_.fill(Rect{0, 0, frame_width, frame_height}, palette::paper);
  draw_header(frame_, *film_, slide_->chapter > 0);
  if (slide_->chapter == 0) {
    draw_title(frame_, *film_);
  } else {
    draw_heading(frame_, *film_, slide_->chapter);
    draw_moves(frame_, slide_->moves);
  }
  if (!slide_->bars.empty()) {
    draw_bars(frame_, *film_, slide_->bars);
  } else if (slide_->gauge) {
    draw_gauge(frame_, *film_, *slide_->gauge);
  }
  draw_caption(frame_, slide_->caption);
}

const Canvas& Stage::travelling(double share) {
  const Travel& travel = slide_->travel.value();
  const double way = travel.backwards ? 1 - eased(share) : eased(share);
  frame_.draw(painter_.draw_moving(travel.before, travel.move, slide_->board.bottom, way), board_corner);
  return frame_;
}

const Canvas& Stage::at_rest() {
  constexpr double side = 32;
  picture::Diagram diagram = slide_->board;
  const auto label = slide_->moves.empty() || !diagram.last_move ? std::nullopt : slide_->moves.back().label;
  if (label) {
    diagram.trail = badge_of(*label).paint.faded(0.5);
  }
  Canvas board = painter_.draw(diagram);
  if (label) {
    const Badge badge = badge_of(*label);
    const Rect square = painter_.rect_of(diagram.last_move->destination(), diagram.bottom);
    const Rect box{square.x + square.width - side, square.y, side, side};
    board.fill(box, badge.paint);
    write_centred(board, badge.glyph, box, {.size = 21, .bold = true, .paint = badge.ink});
  }
  frame_.draw(board, board_corner);
  return frame_;
}

}  // namespace takeback::video
