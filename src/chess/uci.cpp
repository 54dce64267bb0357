#include "chess/uci.hpp"

#include "base/strings.hpp"

namespace takeback::chess {
namespace {

constexpr std::size_t two_squares = 4;

Square written_target(Move move, Variant variant) {
  return variant == Variant::standard ? move.destination() : move.to();
}

}  // namespace

tl::expected<Move, MoveError> parse_uci(const Position& position, std::string_view text) {
  if (text.size() < two_squares) {
    return tl::unexpected(MoveError::malformed);
  }
  const auto from = Square::parse(text.substr(0, 2));
  const auto to = Square::parse(text.substr(2, 2));
  const auto promotion = role_from_letter(base::to_upper(text.back()));
  if (!from || !to || text.size() != two_squares + (promotion ? 1 : 0)) {
    return tl::unexpected(MoveError::malformed);
  }
  for (const Move move : position.legal_moves(Bitboard(*from), position.setup().castling_rooks.with(*to))) {
    if ((move.to() == to || written_target(move, position.variant()) == to) && move.promotion() == promotion) {
      return move;
    }
  }
  return tl::unexpected(MoveError::illegal);
}

std::string to_uci(Move move, Variant variant) {
  std::string text = move.from().name() + written_target(move, variant).name();
  if (const auto promotion = move.promotion()) {
    text += base::to_lower(letter_of(*promotion));
  }
  return text;
}

}  // namespace takeback::chess
