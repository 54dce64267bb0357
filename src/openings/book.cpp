#include "openings/book.hpp"

#include <algorithm>
#include <span>

#include "openings/table.hpp"
#include "openings/table_text.hpp"

namespace takeback::openings {
namespace {

const Table& shipped_table() {
  static const Table table(table_text());
  return table;
}

}  // namespace

bool is_normal_start(const chess::Position& start) {
  static const chess::PositionKey normal = key_of(chess::Position());
  return start.variant() == chess::Variant::standard && key_of(start) == normal;
}

bool is_book(const chess::History& history, std::size_t index) {
  return is_normal_start(history.start()) && index <= shipped_table().depth() &&
         shipped_table().contains(history.position(index));
}

bool is_book(const chess::Position& position) { return shipped_table().contains(position); }

std::optional<Opening> name_of(const chess::Position& position) { return shipped_table().name_of(position); }

std::optional<Opening> opening_of(const game::Game& game) {
  if (!is_normal_start(game.start)) {
    return std::nullopt;
  }
  const Table& table = shipped_table();
  std::optional<Opening> last;
  chess::Position position = game.start;
  for (const game::Ply& ply : std::span(game.plies).first(std::min(game.plies.size(), table.depth()))) {
    position.play(ply.move);
    if (const auto opening = table.name_of(position)) {
      last = opening;
    }
  }
  return last;
}

}  // namespace takeback::openings
