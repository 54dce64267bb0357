#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "prose/tokens.hpp"

// Matches tokens against patterns, in every way that they fit. A pattern is written with
//   word       any form of the word; only that form if it is inflected, or written =word
//   (a|b) [a]  a choice, and an option; a * after either repeats it any number of times
//   <rule>     the pattern of a rule, in place
//   {rule}     the same as a part of the tree, under the rule's name or, as {rule:name}, another
//   $kind      a token that is a move, square, number, file, ordinal or name: a part too, which $kind:name renames
//   @name      an empty part, which tells what choice was taken
//   ~ing       nothing, if the next word ends so
namespace takeback::prose {

struct Tree {
  [[nodiscard]] const Tree* find(std::string_view part) const;
  [[nodiscard]] std::vector<const Tree*> all(std::string_view part) const;
  [[nodiscard]] bool has(std::string_view part) const { return find(part) != nullptr; }
  [[nodiscard]] const Token& token() const { return tokens.front(); }

  std::string_view name;
  Tokens tokens;
  /// The index of the token that follows.
  std::size_t end = 0;
  std::vector<const Tree*> parts{};
};

struct Rule {
  std::string_view name;
  std::string_view pattern;
};

/// Compiled rules. Their text must outlive it, and a rule must not start with itself.
class Grammar {
public:
  struct Element {
    enum class Kind : std::uint8_t { word, stem, token, tag, ing, sequence, choice, rule, part };

    Kind kind;
    std::string text{};
    std::string_view name{};
    std::size_t rule = 0;
    std::vector<Element> elements{};
    bool is_optional = false;
    bool repeats = false;
  };

  /// Throws std::logic_error if a pattern is malformed.
  explicit Grammar(std::span<const Rule> rules);

  /// A rule's place among those given.
  [[nodiscard]] std::size_t index_of(std::string_view name) const;
  [[nodiscard]] const Element& rule(std::size_t index) const { return rules_.at(index); }
  [[nodiscard]] bool knows(const Token& token) const { return stems_.contains(token.inflection.stem); }

private:
  Element compile_choice(std::string_view& pattern);
  Element compile_element(std::string_view& pattern);

  std::vector<std::string_view> names_;
  std::vector<Element> rules_;
  std::set<std::string> stems_;
};

/// Owns the trees of one sentence.
class Parser {
public:
  Parser(const Grammar& grammar, Tokens tokens) : grammar_(&grammar), tokens_(tokens) {}

  /// The ways in which a rule fits from token `at` on, longest first.
  const std::vector<Tree>& parse(std::size_t rule, std::size_t at);
  const std::vector<Tree>& parse(std::string_view rule, std::size_t at) { return parse(grammar_->index_of(rule), at); }

private:
  struct Match {
    std::size_t end;
    std::vector<const Tree*> parts{};
  };
  using Matches = std::vector<Match>;

  void match(const Grammar::Element& element, const Match& from, Matches& found);
  void match_once(const Grammar::Element& element, const Match& from, Matches& found);
  void match_sequence(std::span<const Grammar::Element> elements, const Match& from, Matches& found);
  Match with_part(Match match, Tree part);

  const Grammar* grammar_;
  Tokens tokens_;
  std::map<std::pair<std::size_t, std::size_t>, std::vector<Tree>> parsed_;
  std::deque<Tree> parts_;
};

}  // namespace takeback::prose
