#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>

#include "game/skip.hpp"
#include "pgn/lexer.hpp"
#include "pgn/record.hpp"

namespace takeback::pgn {

/// Reads the games of a PGN text one at a time, in bounded memory, however loosely they are written. Only the main
/// line is kept and checked. Text that is not UTF-8 is read as Windows-1252; for UTF-16, see files::TextStream.
class Reader {
public:
  /// Both must outlive the reader.
  explicit Reader(std::istream& input) : lexer_(input) { lexer_.advance(); }
  explicit Reader(std::string_view text) : lexer_(text) { lexer_.advance(); }

  /// The next game, or why it is skipped. Nothing at the end of the input. Prose around games is passed over.
  std::optional<game::ReadGame> next();

private:
  Lexer lexer_;
  Record record_;
  std::optional<bool> last_had_result_;
};

/// The first game of a text. If there is none, it is skipped as having no moves.
game::ReadGame read_game(std::string_view text);

}  // namespace takeback::pgn
