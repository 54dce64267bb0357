#include "sources/json_reader.hpp"

#include <nlohmann/json.hpp>

#include "base/utf8.hpp"
#include "sources/chesscom_game.hpp"
#include "sources/json_skips.hpp"
#include "sources/lichess_game.hpp"

namespace takeback::sources {
namespace {

/// Nothing for a sound object that is no game.
std::optional<game::ReadGame> read_piece(const JsonSplitter::Piece& piece) {
  if (piece.defect) {
    return tl::unexpected(piece.defect == JsonSplitter::Defect::too_large ? oversized_json() : damaged_json());
  }
  const Json object = parse_json(base::to_utf8(piece.text));
  if (object.is_discarded()) {
    return tl::unexpected(damaged_json());
  }
  if (is_lichess_game(object)) {
    return read_lichess_game(object);
  }
  if (is_chesscom_game(object)) {
    return read_chesscom_game(object);
  }
  return std::nullopt;
}

}  // namespace

std::optional<game::ReadGame> JsonReader::next() {
  while (const auto piece = splitter_.next()) {
    if (auto game = read_piece(*piece)) {
      if (!*game) {
        game->error().line = piece->line;
      }
      return game;
    }
  }
  return std::nullopt;
}

}  // namespace takeback::sources
