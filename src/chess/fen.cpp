#include "chess/fen.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"

namespace takeback::chess {
namespace {

enum FenField : std::uint8_t { placement, side_to_move, castling, skipped_square, halfmoves, fullmoves, field_count };

// Far beyond any game, and far from overflowing as moves are played.
constexpr int largest_counter = 1'000'000;

Color color_of_letter(char letter) { return base::is_upper(letter) ? Color::white : Color::black; }
char letter_for(Color color, char letter) {
  return color == Color::white ? base::to_upper(letter) : base::to_lower(letter);
}

bool read_rank(std::string_view text, int rank, Board& board) {
  int file = 0;
  for (const char c : text) {
    if (c >= '1' && c <= '8') {
      file += c - '0';
    } else if (const auto role = role_from_letter(base::to_upper(c)); role && file < board_size) {
      board.put(Square(file++, rank), {color_of_letter(c), *role});
    } else {
      return false;
    }
    if (file > board_size) {
      return false;
    }
  }
  return file == board_size;
}

bool read_placement(std::string_view text, Board& board) {
  const auto ranks = base::split(text, '/');
  int rank = board_size;
  return ranks.size() == board_size &&
         std::ranges::all_of(ranks, [&](std::string_view row) { return read_rank(row, --rank, board); });
}

/// What K or Q stands for: the rook nearest to that corner, if it is on that side of the king.
std::optional<Square> outermost_rook(const Board& board, Color color, CastlingSide side) {
  const Bitboard men = (board.men(color, Role::rook) | board.men(color, Role::king)) & Bitboard::home_rank(color);
  if (men.empty()) {
    return std::nullopt;
  }
  const Square outermost = side == CastlingSide::king_side ? men.last() : men.first();
  return board.men(Role::rook).contains(outermost) ? std::optional(outermost) : std::nullopt;
}

bool read_castling(std::string_view text, Setup& setup) {
  if (text == "-") {
    return true;
  }
  for (const char c : text) {
    const Color color = color_of_letter(c);
    const char letter = base::to_lower(c);
    if (const auto file = parse_file(letter)) {
      setup.castling_rooks |= Bitboard(Square(*file, relative_rank(color, 0)));
    } else if (letter != 'k' && letter != 'q') {
      return false;
    } else if (const auto rook = outermost_rook(setup.board, color,
                                                letter == 'k' ? CastlingSide::king_side : CastlingSide::queen_side)) {
      setup.castling_rooks |= Bitboard(*rook);
    }
  }
  return true;
}

bool read_counter(std::string_view text, int minimum, int& counter) {
  const int number = base::parse_number<int>(text).value_or(-1);
  counter = std::max(number, minimum);
  return number >= 0 && number <= largest_counter;
}

bool read_field(FenField field, std::string_view text, Setup& setup) {
  switch (field) {
    case placement: return read_placement(text, setup.board);
    case side_to_move: setup.turn = text == "w" ? Color::white : Color::black; return text == "w" || text == "b";
    case castling: return read_castling(text, setup);
    case skipped_square: setup.en_passant = Square::parse(text); return setup.en_passant || text == "-";
    case halfmoves: return read_counter(text, 0, setup.halfmove_clock);
    case fullmoves: return read_counter(text, 1, setup.move_number);
    case field_count: break;
  }
  return false;
}

std::string placement_text(const Board& board) {
  std::string text;
  for (int rank = board_size - 1; rank >= 0; --rank) {
    for (const Square square : Bitboard::rank(rank)) {
      if (const auto piece = board.piece_at(square)) {
        text += letter_for(piece->color, letter_of(piece->role));
      } else if (!text.empty() && base::is_digit(text.back())) {
        ++text.back();
      } else {
        text += '1';
      }
    }
    text += rank > 0 ? "/" : "";
  }
  return text;
}

std::string castling_text(const Position& position) {
  std::string text;
  for (const Color color : colors) {
    const Bitboard rooks = position.setup().castling_rooks & Bitboard::home_rank(color);
    for (const CastlingSide side : {CastlingSide::king_side, CastlingSide::queen_side}) {
      const char side_letter = side == CastlingSide::king_side ? 'k' : 'q';
      for (const Square rook : rooks) {
        if (Move::castling(position.king(color), rook).castling_side() == side) {
          text += letter_for(color, position.variant() == Variant::chess960 ? rook.file_letter() : side_letter);
        }
      }
    }
  }
  return text.empty() ? "-" : text;
}

}  // namespace

tl::expected<Setup, SetupError> parse_setup(std::string_view fen) {
  const auto fields = base::words(fen);
  bool well_formed = fields.size() > side_to_move && fields.size() <= field_count;
  Setup setup;
  for (std::size_t index = 0; well_formed && index < fields.size(); ++index) {
    well_formed = read_field(static_cast<FenField>(index), fields[index], setup);
  }
  if (!well_formed) {
    return tl::unexpected(SetupError::malformed_fen);
  }
  return setup;
}

tl::expected<Position, SetupError> parse_fen(std::string_view fen, Variant variant) {
  return parse_setup(fen).and_then([&](const Setup& setup) { return Position::from_setup(setup, variant); });
}

bool suggests_chess960(const Setup& setup, std::string_view fen) {
  const auto fields = base::words(fen);
  const bool names_files = fields.size() > 2 && fields[2].find_first_not_of("KQkq-") != std::string_view::npos;
  const bool untouched = fen.find("/pppppppp/8/8/8/8/PPPPPPPP/") != std::string_view::npos && setup.move_number == 1;
  return (names_files || untouched) && needs_chess960(setup);
}

std::string to_fen(const Position& position) {
  const auto skipped = position.en_passant();
  return fmt::format("{} {} {} {} {} {}", placement_text(position.board()), position.turn() == Color::white ? 'w' : 'b',
                     castling_text(position), skipped ? skipped->name() : "-", position.halfmove_clock(),
                     position.move_number());
}

}  // namespace takeback::chess
