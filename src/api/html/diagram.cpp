#include "api/html/diagram.hpp"

#include <cmath>
#include <numbers>

#include <fmt/core.h>

namespace takeback::api {
namespace {

/// A square is 100 units wide.
constexpr int square_units = 100;

constexpr std::string_view shapes = R"svg(<svg width="0" height="0" aria-hidden="true" style="position:absolute"><defs>
<g id="squares"><rect width="800" height="800" fill="#ece9df"/><path stroke="#a9b7be" stroke-width="100" stroke-dasharray="100"
 d="M100 50H800M0 150H800M100 250H800M0 350H800M100 450H800M0 550H800M100 650H800M0 750H800"/></g>
<path id="foot" d="M24 76h52v11H24z"/>
<g id="pawn"><path d="M43 46h14l9 30H34z"/><circle cx="50" cy="37" r="13"/><path d="M29 76h42v11H29z"/></g>
<g id="knight"><path d="M31 76c0-18 16-21 17-33l-11 8-9 3-10-9 17-22 2-11 9 8c22 1 30 26 26 56z"/><use href="#foot"/></g>
<g id="bishop"><path d="M42 58h16l6 18H36z"/><path d="M50 20c4 3 7 6 10 9L50 42l4 3 9-11c5 8 4 17-2 24H39c-9-11-6-26 11-38z"/>
<circle cx="50" cy="15" r="5"/><use href="#foot"/></g>
<g id="rook"><path d="M27 18h11v9h7v-9h10v9h7v-9h11v19l-8 6 3 33H32l3-33-8-6z"/><use href="#foot"/></g>
<g id="queen"><path d="M29 76 15 31l19 21 3-33 13 30 13-30 3 33 19-21-14 45z"/><circle cx="15" cy="29" r="5"/>
<circle cx="37" cy="17" r="5"/><circle cx="63" cy="17" r="5"/><circle cx="85" cy="29" r="5"/><use href="#foot"/></g>
<g id="king"><path d="M46 7h8v9h9v8h-9v22h-8V24h-9v-8h9z"/><path d="M31 76 19 53c-4-17 21-22 31-7 10-15 35-10 31 7L69 76z"/>
<use href="#foot"/></g>
</defs></svg>)svg";

struct Corner {
  int x = 0;
  int y = 0;
};

Corner corner_of(chess::Square square, chess::Color bottom) {
  const int last = chess::board_size - 1;
  const bool is_white = bottom == chess::Color::white;
  return {.x = square_units * (is_white ? square.file() : last - square.file()),
          .y = square_units * (is_white ? last - square.rank() : square.rank())};
}

std::string arrow(std::optional<chess::Move> move, std::string_view kind, chess::Color bottom) {
  if (!move) {
    return "";
  }
  const Corner from = corner_of(move->from(), bottom);
  const Corner to = corner_of(move->destination(), bottom);
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  const double degrees = std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi;
  return fmt::format(R"svg(<path class="{0}" transform="translate({1} {2}) rotate({3:.1f})" )svg"
                     R"svg(d="M25 -10H{4:.0f}V-30L{5:.0f} 0L{4:.0f} 30V10H25z"/>)svg",
                     kind, from.x + (square_units / 2), from.y + (square_units / 2), degrees, length - 45, length);
}

std::string coordinates(chess::Color bottom) {
  std::string labels;
  for (int index = 0; index < chess::board_size; ++index) {
    const chess::Square square(index, index);
    const Corner corner = corner_of(square, bottom);
    labels += fmt::format(R"(<text x="{}" y="838">{}</text><text x="-22" y="{}">{}</text>)", corner.x + 50,
                          square.file_letter(), corner.y + 62, square.rank_digit());
  }
  return labels;
}

}  // namespace

Markup diagram_shapes() { return Markup::trusted(shapes); }

Markup diagram(const app::Sighting& sighting, std::string_view description) {
  std::string drawing = R"(<use href="#squares"/>)" + coordinates(sighting.side);
  const chess::Board& board = sighting.position.board();
  for (const chess::Square square : board.occupied()) {
    const chess::Piece piece = board.piece_at(square).value();
    const Corner corner = corner_of(square, sighting.side);
    drawing += fmt::format(R"(<use href="#{}" class="{}" x="{}" y="{}"/>)", base::name_of(piece.role),
                           base::name_of(piece.color), corner.x, corner.y);
  }
  drawing += arrow(sighting.reply, "reply", sighting.side) + arrow(sighting.better, "better", sighting.side) +
             arrow(sighting.played, "played", sighting.side);
  return Markup::element(
      "svg", {{"class", "diagram"}, {"viewBox", "-44 0 844 848"}, {"role", "img"}, {"aria-label", description}},
      Markup::trusted(drawing));
}

}  // namespace takeback::api
