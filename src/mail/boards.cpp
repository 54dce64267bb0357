#include "mail/boards.hpp"

#include <array>
#include <cstddef>
#include <string_view>

#include "mail/layout.hpp"
#include "picture/board.hpp"

namespace takeback::mail {
namespace {

/// Twice what is shown, for dense screens.
constexpr int square_pixels = 2 * layout::column_width / chess::board_size;

picture::Diagram diagram_of(const training::Exercise& exercise) {
  const chess::History& lead_up = exercise.lead_up;
  return {.position = exercise.position(),
          .bottom = exercise.solver(),
          .last_move = lead_up.plies() == 0 ? std::nullopt : std::optional(lead_up.moves().back())};
}

std::string_view symbol_of(const std::optional<chess::Piece>& piece) {
  static constexpr auto white = std::to_array<std::string_view>({"♙", "♘", "♗", "♖", "♕", "♔"});
  // The black pawn is an emoji too, unless it is marked as text.
  static constexpr auto black = std::to_array<std::string_view>({"♟\ufe0e", "♞", "♝", "♜", "♛", "♚"});
  if (!piece) {
    return "·";
  }
  return (piece->color == chess::Color::white ? white : black).at(static_cast<std::size_t>(piece->role));
}

}  // namespace

std::string puzzle_board(const training::Exercise& exercise) { return board_png(diagram_of(exercise), square_pixels); }

std::string answer_board(const training::Exercise& exercise) {
  picture::Diagram diagram = diagram_of(exercise);
  diagram.arrows = {picture::arrow_of(exercise.played.value().moves.front(), picture::palette::arrow_red),
                    picture::arrow_of(exercise.solution().front(), picture::palette::arrow_green)};
  return board_png(diagram, square_pixels);
}

std::string text_board(const chess::Board& board, chess::Color side) {
  const auto square_at = [side](int column, int row) {
    return chess::Square(chess::relative_rank(side, column), chess::relative_rank(opposite(side), row));
  };
  std::string text;
  for (int row = 0; row < chess::board_size; ++row) {
    text += square_at(0, row).rank_digit();
    for (int column = 0; column < chess::board_size; ++column) {
      text.append(" ").append(symbol_of(board.piece_at(square_at(column, row))));
    }
    text += '\n';
  }
  text += ' ';
  for (int column = 0; column < chess::board_size; ++column) {
    text.append(" ").push_back(square_at(column, 0).file_letter());
  }
  return text;
}

}  // namespace takeback::mail
