#include "tactics/puzzle_csv.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "base/strings.hpp"
#include "chess/fen.hpp"
#include "chess/uci.hpp"

namespace takeback::tactics {

using base::Message;
using chess::Move;
using chess::Position;

namespace {

/// A spreadsheet may have put fields in quotes, and doubled the quotes inside them.
std::vector<std::string> fields_of(std::string_view row) {
  std::vector<std::string> fields(1);
  bool is_quoted = false;
  char previous = ',';
  for (const char sign : row) {
    is_quoted = is_quoted != (sign == '"');
    if (sign == ',' && !is_quoted) {
      fields.emplace_back();
    } else if (sign != '"' || (is_quoted && previous == '"')) {
      fields.back() += sign;
    }
    previous = sign;
  }
  for (std::string& field : fields) {
    field = std::string(base::trim(field));
  }
  return fields;
}

tl::expected<Position, chess::SetupError> position_in_either_variant(std::string_view fen) {
  return chess::parse_setup(fen).and_then([](const chess::Setup& setup) {
    return Position::from_setup(setup, needs_chess960(setup) ? chess::Variant::chess960 : chess::Variant::standard);
  });
}

tl::expected<std::vector<Move>, Message> read_moves(Position position, std::string_view text) {
  std::vector<Move> moves;
  for (const std::string_view word : base::words(text)) {
    const auto move = parse_uci(position, word);
    if (!move) {
      return tl::unexpected(Message{"motifs.illegal_move", {{"number", moves.size() + 1}, {"move", word}}});
    }
    moves.push_back(*move);
    position.play(*move);
  }
  if (moves.size() < 2) {
    return tl::unexpected(Message{"motifs.too_few_moves"});
  }
  return moves;
}

}  // namespace

std::optional<PuzzleColumns> PuzzleColumns::from_header(std::string_view row) {
  const std::vector<std::string> names = fields_of(row);
  const auto column_of = [&](std::string_view wanted) {
    const auto is_wanted = [&](const std::string& name) { return base::equal_ignoring_case(name, wanted); };
    return static_cast<std::size_t>(std::ranges::find_if(names, is_wanted) - names.begin());
  };
  PuzzleColumns columns;
  columns.id_ = column_of("PuzzleId");
  columns.fen_ = column_of("FEN");
  columns.moves_ = column_of("Moves");
  return std::max({columns.id_, columns.fen_, columns.moves_}) < names.size() ? std::optional(columns) : std::nullopt;
}

tl::expected<PuzzleRow, Message> PuzzleColumns::read(std::string_view row) const {
  const std::vector<std::string> fields = fields_of(row);
  if (std::max({id_, fen_, moves_}) >= fields.size()) {
    return tl::unexpected(Message{"motifs.too_few_fields"});
  }
  const auto start = position_in_either_variant(fields[fen_]);
  if (!start) {
    return tl::unexpected(Message{"motifs.bad_fen", {{"fen", fields[fen_]}}});
  }
  return read_moves(*start, fields[moves_]).map([&](const std::vector<Move>& moves) {
    return PuzzleRow{.id = fields[id_], .solution = Line(Step(*start, moves.front()), std::span(moves).subspan(1))};
  });
}

}  // namespace takeback::tactics
