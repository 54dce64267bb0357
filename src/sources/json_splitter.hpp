#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

namespace takeback::sources {

/// The most JSON that one game may take. An analysed game of 300 moves needs about a tenth of it.
inline constexpr std::size_t max_game_json_bytes = std::size_t{1} << 20U;

/// Cuts JSON into the objects that may be games, without parsing them: those at the top, in arrays, and in a top
/// object's "games" list. Unlike a parser, it holds one object at a time and can go on after a damaged one.
class JsonSplitter {
public:
  enum class Defect : std::uint8_t { unfinished, too_large };

  struct Piece {
    std::string text;
    int line = 0;  ///< Where it begins, from 1.
    std::optional<Defect> defect;
  };

  explicit JsonSplitter(std::istream& input);

  std::optional<Piece> next();

private:
  std::optional<char> take();
  bool skip_to_object();
  /// Nothing if the object turns out to hold a list of games, which is then entered.
  std::optional<Piece> read_object();

  std::streambuf* input_;
  int line_ = 1;
  std::int64_t open_lists_ = 0;
};

}  // namespace takeback::sources
