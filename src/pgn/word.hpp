#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "game/game.hpp"

// The spellings of what stands between the comments and brackets of a game. Each function looks at the start of a text.
namespace takeback::pgn {

struct WrittenResult {
  game::Result result;
  std::size_t bytes;
};

/// 1-0, 1:0, 1 - 0, ½-½, 0.5-0.5 and the like.
std::optional<WrittenResult> match_result(std::string_view text);

struct WrittenCastling {
  std::string_view san;
  std::size_t bytes;
};

/// With letters or zeros, with or without dashes.
std::optional<WrittenCastling> match_castling(std::string_view text);

/// Copies a move or a word of prose to `plain` in plain symbols, and gives the bytes that it took. Signs of check and
/// marks are no part of it.
std::size_t read_word(std::string_view text, std::string& plain);

/// Whether a word has the shape of a move in some language, legal or not.
bool is_shaped_like_move(std::string_view word);

/// Whether a word cannot be a damaged move: "resigns" is prose, "Nxf" is not.
bool is_prose(std::string_view word);

}  // namespace takeback::pgn
