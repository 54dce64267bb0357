#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "chess/color.hpp"
#include "prose/tokens.hpp"

// What is left of a sentence when synonyms are made one and empty words are dropped. A word that is in no table is
// kept, so it can only match itself.
namespace takeback::prose {

enum class TermKind : std::uint8_t {
  idea,
  ordered,  ///< An idea whose place among its like matters: a result, a comparative, a colour.
  scope,    ///< A name, a phase of the game or a colour played: it narrows what is said.
  board,    ///< A move, a square or a kind of man.
  person,   ///< "you" or "opponent".
  number,
  preposition,  ///< It matters on the board, and before a number.
  back,         ///< "them" or "there": it takes up what was said before.
  pause,        ///< ",", "and", "but" for a contrast, ":" for a new start.
};

struct Term {
  bool operator==(const Term&) const = default;

  TermKind kind;
  std::string text;
  Number number{};
};

using Terms = std::span<const Term>;
using Ideas = std::set<std::string, std::less<>>;

inline constexpr std::string_view you = "you";
inline constexpr std::string_view opponent = "opponent";

/// If the player's colour is known, "White" and "Black" are persons.
std::vector<Term> terms_of(Tokens tokens, std::optional<chess::Color> player);

/// Whether it carries meaning wherever in a clause it stands.
bool is_idea(const Term& term);
Ideas ideas_of(Terms terms);

bool starts_with_pronoun(Tokens tokens);

/// Whether the first word starts a condition or a setting, such as "While" or "In".
bool starts_with_condition(Tokens tokens);

}  // namespace takeback::prose
