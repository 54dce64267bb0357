// Any bytes give legal games in UTF-8, or skips; and what was read survives being written and read again.
#include <algorithm>

#include "base/utf8.hpp"
#include "game/time_spent.hpp"
#include "pgn/reader.hpp"
#include "pgn/writer.hpp"
#include "target.hpp"

namespace takeback::fuzz {
namespace {

void check_moves(const game::Game& game) {
  chess::Position position = game.start;
  for (const game::Ply& ply : game.plies) {
    require(position.is_legal(ply.move), "every move is legal");
    require(!ply.better || position.is_legal(*ply.better), "every better move is legal");
    position.play(ply.move);
  }
  for (const auto spent : game::time_spent(game)) {
    require(!spent || spent->count() >= 0, "no time spent is negative");
  }
}

void check_round_trip(const game::Game& game) {
  const std::string written = pgn::write_game(game);
  require(base::is_utf8(written), "all text is UTF-8");
  pgn::Reader reader(written);
  const auto again = reader.next();
  require(again && *again && !reader.next(), "one game is written as one game");
  const game::Game& copy = **again;
  require(copy.start == game.start && copy.header == game.header, "the start and the header survive");
  const auto same = [](const game::Ply& left, const game::Ply& right) {
    return left.move == right.move && left.clock == right.clock && left.elapsed == right.elapsed &&
           left.eval == right.eval;
  };
  require(std::ranges::equal(copy.plies, game.plies, same), "moves, times and evaluations survive");
}

void check_pgn(std::string_view text) {
  pgn::Reader reader(text);
  while (const auto game = reader.next()) {
    if (*game) {
      check_moves(**game);
      check_round_trip(**game);
    } else {
      require(game->error().line >= 1, "a skip has its line");
      require(base::is_utf8(base::describe(game->error().message)), "a skip's message is UTF-8");
    }
  }
}

}  // namespace
}  // namespace takeback::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  takeback::fuzz::check_pgn(takeback::fuzz::as_text(data, size));
  return 0;
}
