#include "training/view.hpp"

namespace takeback::training {
namespace {

using chess::Color;
using chess::Move;
using chess::Square;

Square image_of(View view, Square square) {
  constexpr int last = chess::board_size - 1;
  return {view == View::mirrored ? last - square.file() : square.file(),
          view == View::flipped ? last - square.rank() : square.rank()};
}

Color image_of(View view, Color color) { return view == View::flipped ? opposite(color) : color; }

}  // namespace

bool can_be_seen_as(View view, const chess::Position& position) {
  return view != View::mirrored || !position.setup().castling_rooks.any();
}

View view_for(int earlier_reviews, const chess::Position& position) {
  if (earlier_reviews == 0) {
    return View::plain;
  }
  return earlier_reviews % 2 == 0 && can_be_seen_as(View::mirrored, position) ? View::mirrored : View::flipped;
}

Move seen_as(View view, Move move) {
  const Square from = image_of(view, move.from());
  const Square to = image_of(view, move.to());
  if (const auto role = move.promotion()) {
    return Move::promoting(from, to, *role);
  }
  if (move.is_castling()) {
    return Move::castling(from, to);
  }
  return move.is_en_passant() ? Move::en_passant(from, to) : Move::normal(from, to);
}

facts::Line seen_as(View view, const facts::Line& line) {
  facts::Line image{.score = {image_of(view, Color::white), line.score.for_side(Color::white)}};
  for (const Move move : line.moves) {
    image.moves.push_back(seen_as(view, move));
  }
  return image;
}

chess::Position seen_as(View view, const chess::Position& position) {
  chess::Setup image{.turn = image_of(view, position.turn()),
                     .halfmove_clock = position.halfmove_clock(),
                     .move_number = position.move_number()};
  for (const Square square : position.board().occupied()) {
    const auto [color, role] = position.board().piece_at(square).value();
    image.board.put(image_of(view, square), {.color = image_of(view, color), .role = role});
  }
  for (const Square rook : position.setup().castling_rooks) {
    image.castling_rooks |= chess::Bitboard(image_of(view, rook));
  }
  if (const auto skipped = position.en_passant()) {
    image.en_passant = image_of(view, *skipped);
  }
  return chess::Position::from_setup(image, position.variant()).value();
}

chess::History seen_as(View view, const chess::History& history) {
  chess::History image(seen_as(view, history.start()));
  for (const Move move : history.moves()) {
    image.play(seen_as(view, move));
  }
  return image;
}

}  // namespace takeback::training
