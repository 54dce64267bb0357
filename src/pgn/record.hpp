#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/skip.hpp"
#include "pgn/lexer.hpp"

namespace takeback::pgn {

struct WrittenMove {
  std::string text;
  int line = 0;
  std::optional<int> number;  ///< If one stands right before it.
};

/// The tags and main line of one game as they are written, before the rules of chess have been asked.
struct Record {
  /// Empties the record, and keeps its memory for the next game.
  void clear();

  std::vector<game::Tag> tags;
  std::vector<WrittenMove> moves;
  std::vector<game::Ply> plies;  ///< One for each move, with what its comments say.
  std::optional<int> first_number;
  std::optional<game::Result> result;  ///< As it stands after the moves.
  std::optional<game::Skip> fault;     ///< What ended `moves` early.
  int first_line = 0;
  int last_line = 0;
  bool ends_input = false;
};

/// Reads the next game from the lexer's current token on, passing over any prose before it. False at the end.
bool read_record(Lexer& lexer, Record& record);

}  // namespace takeback::pgn
