#pragma once

#include <iosfwd>
#include <optional>

#include "game/skip.hpp"
#include "sources/json_splitter.hpp"

namespace takeback::sources {

/// Reads the games of a Lichess or Chess.com JSON export, holding one at a time. They may stand one to a line, alone,
/// in an array, or in the "games" list of a Chess.com month. Objects that are no games are passed over.
class JsonReader {
public:
  /// `input` is UTF-8, and must outlive the reader.
  explicit JsonReader(std::istream& input) : splitter_(input) {}

  /// The next game, or why it is skipped. Nothing at the end of the input.
  std::optional<game::ReadGame> next();

private:
  JsonSplitter splitter_;
};

}  // namespace takeback::sources
