#include "sources/json_skips.hpp"

#include <fmt/core.h>

#include "base/utf8.hpp"
#include "game/limits.hpp"
#include "sources/json_splitter.hpp"

namespace takeback::sources {
namespace {

using game::SkipReason;

std::string_view quotable(std::string_view text) {
  constexpr std::size_t max_quoted_bytes = 100;
  return base::utf8_prefix(text, max_quoted_bytes);
}

}  // namespace

game::Skip unsupported_variant(std::string_view name) {
  return {SkipReason::unsupported_variant, {"pgn.unsupported_variant", {{"variant", quotable(name)}}}};
}

game::Skip invalid_start(std::string_view fen) {
  return {SkipReason::invalid_position, {"sync.skip.start", {{"fen", quotable(fen)}}}};
}

game::Skip bad_move(const chess::Position& position, std::string_view san, chess::MoveError error) {
  const std::string_view dots = position.turn() == chess::Color::white ? "." : "...";
  const base::Param move("move", fmt::format("{}{} {}", position.move_number(), dots, quotable(san)));
  if (error == chess::MoveError::ambiguous) {
    return {SkipReason::ambiguous_move, {"pgn.ambiguous_move", {move}}};
  }
  return {SkipReason::illegal_move, {"pgn.illegal_move", {move}}};
}

game::Skip no_moves() { return {SkipReason::no_moves, {"pgn.no_moves"}}; }

game::Skip too_many_moves() {
  return {SkipReason::too_large, {"pgn.too_many_moves", {{"limit", game::limits::plies / 2}}}};
}

game::Skip still_in_progress() { return {SkipReason::truncated, {"sync.skip.in_progress"}}; }

game::Skip damaged_json() { return {SkipReason::truncated, {"sync.skip.damaged"}}; }

game::Skip oversized_json() {
  return {SkipReason::too_large, {"sync.skip.too_large", {{"limit", max_game_json_bytes / game::limits::mebibyte}}}};
}

}  // namespace takeback::sources
