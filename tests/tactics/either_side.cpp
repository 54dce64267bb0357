#include "either_side.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <vector>

#include "base/strings.hpp"
#include "support/chess.hpp"

namespace takeback::tactics {

using chess::Color;

namespace {

std::string ranks_for(Color solver, std::string_view text) {
  std::string turned(text);
  for (char& sign : turned) {
    if (const auto rank = chess::parse_rank(sign)) {
      sign = static_cast<char>('1' + relative_rank(solver, *rank));
    }
  }
  return turned;
}

/// The FEN must give no castling rights.
std::string with_colours_turned(std::string_view fen) {
  const std::vector<std::string_view> fields = base::words(fen);
  const std::vector<std::string_view> ranks = base::split(fields.at(0), '/');
  std::string board;
  for (const std::string_view rank : std::views::reverse(ranks)) {
    board.append(board.empty() ? "" : "/").append(rank);
  }
  std::ranges::transform(board, board.begin(),
                         [](char sign) { return base::is_upper(sign) ? base::to_lower(sign) : base::to_upper(sign); });
  const std::string en_passant = fields.size() > 3 ? ranks_for(Color::black, fields[3]) : "-";
  return board + (fields.at(1) == "w" ? " b - " : " w - ") + en_passant;
}

}  // namespace

Line EitherSide::line(std::string_view fen, std::string_view sans) {
  const Color solver = GetParam();
  const chess::Position start = test::position(solver == Color::white ? std::string(fen) : with_colours_turned(fen));
  std::vector<chess::Move> moves;
  chess::Position position = start;
  for (const std::string_view san : base::words(sans)) {
    moves.push_back(test::move(position, ranks_for(solver, san)));
    position.play(moves.back());
  }
  return start.turn() == solver ? Line(start, moves) : Line(Step(start, moves.at(0)), std::span(moves).subspan(1));
}

chess::Bitboard EitherSide::squares(std::string_view names) {
  chess::Bitboard all;
  for (const std::string_view name : base::words(names)) {
    all = all.with(test::square(ranks_for(GetParam(), name)));
  }
  return all;
}

}  // namespace takeback::tactics
