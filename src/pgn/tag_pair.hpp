#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace takeback::pgn {

/// A tag as it stands in the text.
struct TagPair {
  std::string_view name;
  std::string_view value;  ///< With its escapes. Longer than the limit on tags if it has no end within that.
  std::size_t bytes = 0;   ///< From bracket to bracket.
  bool closed = true;
};

/// Whether the text begins like `[Name "`.
bool starts_tag_pair(std::string_view text);

/// Reads the tag that begins at the text's first character, a bracket. Quotes inside the value may be bare, the outer
/// ones curly, and the line broken once. Tags that decide how a game is read may have no quotes at all.
std::optional<TagPair> read_tag_pair(std::string_view text);

/// A value as UTF-8 on one line, without escapes and outer spaces.
std::string unescape_tag_value(std::string_view value);

}  // namespace takeback::pgn
