#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "chess/san.hpp"
#include "prose/inflection.hpp"

namespace takeback::prose {

/// A move in notation, with all that its writing asserts.
struct Notation {
  chess::San san;
  /// Without its number and signs: "Nxe5".
  std::string letters;
  std::optional<int> number{};
  /// Told by the dots before it.
  bool is_blacks = false;
  bool checks = false;
  bool mates = false;
  /// Such as "?!".
  std::string marks{};
};

struct Number {
  bool operator==(const Number&) const = default;

  double value = 0;
  bool is_percent = false;
};

/// A word, a name, a number, a move or a sign of punctuation. "e4" is both a move and a square.
struct Token {
  /// As it was written.
  std::string text;
  /// In lower case. For a name, the whole name as the facts spell it.
  std::string word;
  Inflection inflection{};
  std::optional<Notation> move{};
  std::optional<chess::Square> square{};
  std::optional<Number> number{};
  /// The "e" of "e-pawn".
  std::optional<int> file{};
  /// The rank that "seventh" or "7th" would be, counted from 0.
  std::optional<int> ordinal{};
  bool is_name = false;
};

using Tokens = std::span<const Token>;

/// One way to write a proper name.
struct Alias {
  std::string spelling;
  std::string name;
};

/// The names, and those short forms that fit only one of them: "Sicilian" for "Sicilian Defense". Longest first.
std::vector<Alias> aliases_of(std::span<const std::string> names);

/// The alias with which the text starts, as whole words.
const Alias* alias_at(std::string_view text, std::span<const Alias> aliases);

/// Typographic quotes, dashes, dots and spaces in their ASCII forms.
std::string plain_signs(std::string_view text);

std::optional<Notation> parse_notation(std::string_view text);

/// Whether `said` asserts no more than `given`.
bool is_within(const Notation& said, const Notation& given);

/// Of one sentence, without the sign that ends it. Whatever is not understood stays a word, which nothing will match.
std::vector<Token> tokenize(std::string_view sentence, std::span<const Alias> aliases);

inline bool is_past_form(const Token& token) { return token.inflection.form == Form::past; }

/// Whether one of the tokens is among the words, which are separated by spaces.
bool has_word(Tokens tokens, std::string_view words);

/// The tokens as they were written, for quoting.
std::string spell(Tokens tokens);

}  // namespace takeback::prose
