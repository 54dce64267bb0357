#include "prose/parser.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "base/strings.hpp"

namespace takeback::prose {
namespace {

using Element = Grammar::Element;

/// Bounds the work on any text. A reading that is lost can only make a sentence fail.
constexpr std::size_t most_matches = 96;

bool is_of_kind(const Token& token, std::string_view kind) {
  return (kind == "move" && token.move) || (kind == "square" && token.square) || (kind == "number" && token.number) ||
         (kind == "file" && token.file) || (kind == "ordinal" && token.ordinal) || (kind == "name" && token.is_name);
}

/// "rule:name" is both; "rule" is its own name.
std::pair<std::string_view, std::string_view> named(std::string_view text) {
  const std::size_t colon = text.find(':');
  return {text.substr(0, colon), text.substr(colon + 1)};
}

}  // namespace

const Tree* Tree::find(std::string_view part) const {
  const auto found = std::ranges::find(parts, part, &Tree::name);
  return found == parts.end() ? nullptr : *found;
}

std::vector<const Tree*> Tree::all(std::string_view part) const {
  std::vector<const Tree*> found;
  std::ranges::copy_if(parts, std::back_inserter(found), [&](const Tree* tree) { return tree->name == part; });
  return found;
}

Grammar::Grammar(std::span<const Rule> rules) {
  std::ranges::transform(rules, std::back_inserter(names_), &Rule::name);
  for (const Rule& rule : rules) {
    std::string_view pattern = rule.pattern;
    rules_.push_back(compile_choice(pattern));
    if (!pattern.empty()) {
      throw std::logic_error("A bracket is never opened in " + std::string(rule.pattern));
    }
  }
}

std::size_t Grammar::index_of(std::string_view name) const {
  const auto found = std::ranges::find(names_, name);
  if (found == names_.end()) {
    throw std::logic_error("There is no rule " + std::string(name));
  }
  return static_cast<std::size_t>(found - names_.begin());
}

Element Grammar::compile_choice(std::string_view& pattern) {
  Element choice{.kind = Element::Kind::choice, .elements = {{.kind = Element::Kind::sequence}}};
  for (pattern = base::trim(pattern); !pattern.empty() && pattern.front() != ')' && pattern.front() != ']';
       pattern = base::trim(pattern)) {
    if (pattern.front() == '|') {
      pattern.remove_prefix(1);
      choice.elements.push_back({.kind = Element::Kind::sequence});
    } else {
      choice.elements.back().elements.push_back(compile_element(pattern));
    }
  }
  return choice;
}

Element Grammar::compile_element(std::string_view& pattern) {
  const char first = pattern.front();
  if (first == '(' || first == '[') {
    pattern.remove_prefix(1);
    Element group = compile_choice(pattern);
    if (!pattern.starts_with(first == '(' ? ')' : ']')) {
      throw std::logic_error("A bracket is not closed before " + std::string(pattern));
    }
    group.repeats = pattern.substr(1).starts_with('*');
    group.is_optional = first == '[' || group.repeats;
    pattern.remove_prefix(group.repeats ? 2 : 1);
    return group;
  }
  // After "=", even a bracket is a word.
  const std::string_view text = pattern.substr(0, pattern.find_first_of(" \n|()[]", first == '=' ? 2 : 1));
  pattern.remove_prefix(text.size());
  if (first == '<' || first == '{') {
    const auto [rule, name] = named(text.substr(1, text.size() - 2));
    return {.kind = first == '<' ? Element::Kind::rule : Element::Kind::part, .name = name, .rule = index_of(rule)};
  }
  if (first == '$' || first == '@') {
    const auto [kind, name] = named(text.substr(1));
    return {.kind = first == '$' ? Element::Kind::token : Element::Kind::tag, .text = std::string(kind), .name = name};
  }
  if (text == "~ing") {
    return {.kind = Element::Kind::ing};
  }
  const std::string_view word = text.substr(first == '=' ? 1 : 0);
  const Inflection inflection = inflection_of(word);
  stems_.insert(inflection.stem);
  return first == '=' || inflection.form != Form::base ? Element{.kind = Element::Kind::word, .text = std::string(word)}
                                                       : Element{.kind = Element::Kind::stem, .text = inflection.stem};
}

const std::vector<Tree>& Parser::parse(std::size_t rule, std::size_t at) {
  const auto [entry, is_new] = parsed_.try_emplace({rule, at});
  if (is_new) {
    Matches found;
    match(grammar_->rule(rule), {.end = at}, found);
    std::ranges::stable_sort(found, std::greater(), &Match::end);
    for (Match& way : found) {
      entry->second.push_back({{}, tokens_.subspan(at, way.end - at), way.end, std::move(way.parts)});
    }
  }
  return entry->second;
}

void Parser::match(const Element& element, const Match& from, Matches& found) {
  if (element.is_optional) {
    found.push_back(from);
  }
  if (!element.repeats) {
    match_once(element, from, found);
    return;
  }
  Matches once;
  match_once(element, from, once);
  for (const Match& next : once) {
    if (next.end > from.end && found.size() < most_matches) {
      match(element, next, found);
    }
  }
}

void Parser::match_once(const Element& element, const Match& from, Matches& found) {
  const Token* const next = from.end < tokens_.size() ? &tokens_[from.end] : nullptr;
  switch (element.kind) {
    case Element::Kind::word:
    case Element::Kind::stem:
      if (next && element.text == (element.kind == Element::Kind::word ? next->word : next->inflection.stem)) {
        found.push_back({from.end + 1, from.parts});
      }
      break;
    case Element::Kind::token:
      if (next && is_of_kind(*next, element.text)) {
        found.push_back(with_part(from, {element.name, tokens_.subspan(from.end, 1), from.end + 1}));
      }
      break;
    case Element::Kind::tag: found.push_back(with_part(from, {element.name, {}, from.end})); break;
    case Element::Kind::ing:
      if (next && next->inflection.form == Form::with_ing) {
        found.push_back(from);
      }
      break;
    case Element::Kind::sequence: match_sequence(element.elements, from, found); break;
    case Element::Kind::choice:
      for (const Element& option : element.elements) {
        match_sequence(option.elements, from, found);
      }
      break;
    case Element::Kind::rule:
      for (const Tree& tree : parse(element.rule, from.end)) {
        found.push_back({tree.end, from.parts});
        found.back().parts.insert(found.back().parts.end(), tree.parts.begin(), tree.parts.end());
      }
      break;
    case Element::Kind::part:
      for (const Tree& tree : parse(element.rule, from.end)) {
        found.push_back(with_part(from, {element.name, tree.tokens, tree.end, tree.parts}));
      }
      break;
  }
}

void Parser::match_sequence(std::span<const Element> elements, const Match& from, Matches& found) {
  if (found.size() >= most_matches) {
    return;
  }
  if (elements.empty()) {
    found.push_back(from);
    return;
  }
  Matches heads;
  match(elements.front(), from, heads);
  for (const Match& head : heads) {
    match_sequence(elements.subspan(1), head, found);
  }
}

Parser::Match Parser::with_part(Match match, Tree part) {
  match.end = part.end;
  match.parts.push_back(&parts_.emplace_back(std::move(part)));
  return match;
}

}  // namespace takeback::prose
