#include "cluster/moves.hpp"

#include "base/strings.hpp"
#include "chess/uci.hpp"

namespace takeback::cluster {

std::string write_moves(std::span<const chess::Move> moves, chess::Variant variant) {
  std::string text;
  for (const chess::Move move : moves) {
    text.append(text.empty() ? "" : " ").append(chess::to_uci(move, variant));
  }
  return text;
}

std::optional<PlayedMoves> read_moves(const chess::Position& start, std::string_view text) {
  PlayedMoves played{.end = start};
  for (const std::string_view word : base::words(text)) {
    const auto move = chess::parse_uci(played.end, word);
    if (!move) {
      return std::nullopt;
    }
    played.moves.push_back(*move);
    played.end.play(*move);
  }
  return played;
}

}  // namespace takeback::cluster
