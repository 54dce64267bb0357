#include "support/chess.hpp"

#include <algorithm>
#include <ostream>
#include <random>
#include <stdexcept>

#include "base/strings.hpp"
#include "chess/fen.hpp"
#include "chess/san.hpp"
#include "chess/uci.hpp"

namespace takeback::test {
namespace {

auto required(const auto& parsed, std::string_view text) {
  if (!parsed) {
    throw std::invalid_argument("the test's own chess is wrong: " + std::string(text));
  }
  return *parsed;
}

}  // namespace

chess::Square square(std::string_view name) { return required(chess::Square::parse(name), name); }

chess::Position position(std::string_view fen, chess::Variant variant) {
  return required(chess::parse_fen(fen, variant), fen);
}

chess::Move move(const chess::Position& position, std::string_view san) {
  return required(chess::parse_san(position, san), san);
}

chess::History history(std::string_view sans, const chess::Position& start) {
  chess::History played(start);
  for (const std::string_view san : base::words(sans)) {
    played.play(move(played.current(), san));
  }
  return played;
}

game::Game game_of(std::string_view sans, const chess::Position& start) {
  game::Game game{.start = start};
  const chess::History played = history(sans, start);
  for (const chess::Move next : played.moves()) {
    game.plies.push_back({.move = next});
  }
  return game;
}

std::string sans(const chess::History& history) {
  std::string text;
  for (std::size_t index = 0; index < history.plies(); ++index) {
    text += (index == 0 ? "" : " ") + chess::to_san(history.position(index), history.moves()[index]);
  }
  return text;
}

chess::History random_history(std::uint64_t seed, std::size_t plies, const chess::Position& start) {
  std::mt19937_64 random(seed);
  chess::History played(start);
  while (played.plies() < plies && played.current().count_legal_moves() > 0) {
    const chess::MoveList moves = played.current().legal_moves();
    played.play(moves[random() % moves.size()]);
  }
  return played;
}

chess::Position random_chess960_start(std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::string rank = "RNBQKBNR";
  const auto is_allowed = [&] {
    return (rank.find('B') + rank.rfind('B')) % 2 == 1 && rank.find('R') < rank.find('K') &&
           rank.find('K') < rank.rfind('R');
  };
  std::ranges::shuffle(rank, random);
  while (!is_allowed()) {
    std::ranges::shuffle(rank, random);
  }
  return position(base::to_lower(rank) + "/pppppppp/8/8/8/8/PPPPPPPP/" + rank + " w KQkq - 0 1",
                  chess::Variant::chess960);
}

}  // namespace takeback::test

namespace takeback::base {

std::ostream& operator<<(std::ostream& out, const Message& message) { return out << describe(message); }

}  // namespace takeback::base

namespace takeback::chess {

std::ostream& operator<<(std::ostream& out, Square square) { return out << square.name(); }
std::ostream& operator<<(std::ostream& out, Move move) { return out << to_uci(move, Variant::chess960); }
std::ostream& operator<<(std::ostream& out, const Position& position) { return out << to_fen(position); }
std::ostream& operator<<(std::ostream& out, Score score) { return out << score.for_side(Color::white) << " for White"; }

std::ostream& operator<<(std::ostream& out, RelativeScore score) {
  if (const auto moves = score.moves_to_mate()) {
    return out << "mating in " << *moves;
  }
  if (const auto moves = score.moves_to_be_mated()) {
    return out << "mated in " << *moves;
  }
  return out << score.centipawns().value_or(0) << " cp";
}

}  // namespace takeback::chess
