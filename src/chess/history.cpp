#include "chess/history.hpp"

#include <algorithm>

namespace takeback::chess {
namespace {

constexpr int plies_in_fifty_moves = 100;

bool repeats(const Setup& a, const Setup& b) {
  return a.board == b.board && a.turn == b.turn && a.castling_rooks == b.castling_rooks && a.en_passant == b.en_passant;
}

}  // namespace

History::History(const Position& start, std::span<const Move> moves) {
  positions_.reserve(moves.size() + 1);
  moves_.reserve(moves.size());
  positions_.push_back(start);
  for (const Move move : moves) {
    play(move);
  }
}

void History::play(Move move) {
  positions_.push_back(current().after(move));
  moves_.push_back(move);
}

int History::occurrences(std::size_t index) const {
  const Setup& setup = position(index).setup();
  const auto reversible = std::min<std::size_t>(index, setup.halfmove_clock);
  const auto recent = positions().subspan(index - reversible, reversible + 1);
  return static_cast<int>(
      std::ranges::count_if(recent, [&](const Position& other) { return repeats(other.setup(), setup); }));
}

std::optional<Ending> History::ending(std::size_t index) const {
  const Position& reached = position(index);
  if (reached.count_legal_moves() == 0) {
    return reached.is_check() ? Ending::checkmate : Ending::stalemate;
  }
  if (reached.has_insufficient_material()) {
    return Ending::insufficient_material;
  }
  if (occurrences(index) >= 3) {
    return Ending::threefold_repetition;
  }
  if (reached.halfmove_clock() >= plies_in_fifty_moves) {
    return Ending::fifty_moves;
  }
  return std::nullopt;
}

}  // namespace takeback::chess
