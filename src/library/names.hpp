#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace takeback::library {

/// Text as it is compared and searched: in lower case, without accents, with single spaces.
/// Folded names are stored, so the rule can change only with a migration.
std::string fold(std::string_view text);

enum class Likeness : std::uint8_t {
  different,
  partial,      ///< One leaves out a word: "Doe" or "Jane Doe Jr" beside "Jane Doe".
  abbreviated,  ///< One shortens a word: "doe,J" beside "Jane Doe".
  same,         ///< The same words in any order: "Doe, Jane" and "jane doe".
};

Likeness compare_names(std::string_view left, std::string_view right);

/// A quick test on folded names: where it fails, they are different.
bool may_share_a_word(std::string_view left, std::string_view right);

/// Whether a name stands for nobody in particular, as "?", "NN", "Anonymous" and a site's computer do.
bool is_placeholder(std::string_view name);

struct NameCount {
  bool operator==(const NameCount&) const = default;

  std::string name;
  int games = 0;
};

}  // namespace takeback::library
