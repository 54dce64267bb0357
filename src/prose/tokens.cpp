#include "prose/tokens.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/strings.hpp"
#include "prose/numbers.hpp"

namespace takeback::prose {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

constexpr auto typographic_signs = std::to_array<Replacement>({
    {"’", "'"},
    {"‘", "'"},
    {"“", "\""},
    {"”", "\""},
    {"…", "..."},
    {"—", " - "},
    {"–", "-"},
    {"‑", "-"},
    {"−", "-"},
    {"\u00a0", " "},
    {"\u202f", " "},
    {"♔", "K"},
    {"♕", "Q"},
    {"♖", "R"},
    {"♗", "B"},
    {"♘", "N"},
});

constexpr auto contractions = std::to_array<Replacement>({
    {"can't", "can not"},
    {"cannot", "can not"},
    {"won't", "will not"},
    {"it's", "it is"},
    {"that's", "that is"},
    {"there's", "there is"},
    {"here's", "here is"},
    {"what's", "what is"},
    {"let's", "let us"},
    {"defense", "defence"},
    {"center", "centre"},
    {"color", "colour"},
    {"practice", "practise"},
    {"vs", "versus"},
    {"analyzed", "analysed"},
    {"favor", "favour"},
    {"favors", "favours"},
});

constexpr auto clitics = std::to_array<Replacement>({
    {"n't", "not"},
    {"'re", "are"},
    {"'ve", "have"},
    {"'ll", "will"},
    {"'d", "would"},
    {"'m", "am"},
    {"'s", "'s"},
});

constexpr std::string_view separators = ",;:()";

bool is_word_letter(char c) { return base::is_lower(base::to_lower(c)) || base::is_digit(c); }

Token word_token(std::string_view text) {
  Token token{.text = std::string(text), .word = base::to_lower(text)};
  token.inflection = inflection_of(token.word);
  token.square = chess::Square::parse(token.word);
  token.number = parse_digits(token.word);
  token.ordinal = parse_ordinal(token.word);
  if (token.word.size() == 1 && token.word != "a") {
    token.file = chess::parse_file(token.word[0]);
  }
  return token;
}

void add_word(std::vector<Token>& tokens, std::string_view text) {
  const std::string word = base::to_lower(text);
  if (const auto* const full = std::ranges::find(contractions, word, &Replacement::first); full != contractions.end()) {
    for (const std::string_view part : base::words(full->second)) {
      tokens.push_back(word_token(part));
    }
    return;
  }
  for (const auto& [clitic, meaning] : clitics) {
    if (word.ends_with(clitic)) {
      if (word != clitic) {
        tokens.push_back(word_token(text.substr(0, text.size() - clitic.size())));
      }
      tokens.push_back(word_token(meaning));
      return;
    }
  }
  tokens.push_back(word_token(text));
}

/// "12." or "12...", or the dots alone.
bool is_move_prefix(std::string_view text) {
  const std::size_t dots = std::min(text.find_first_not_of("0123456789"), text.size());
  return text.substr(dots) == "..." || (dots > 0 && text.substr(dots) == ".");
}

void add_chunk(std::vector<Token>& tokens, std::string_view chunk) {
  if (auto move = parse_notation(chunk)) {
    Token token = word_token(chunk);
    if (!tokens.empty() && is_move_prefix(tokens.back().text)) {
      if (auto numbered = parse_notation(tokens.back().text + token.text)) {
        token = word_token(tokens.back().text + ' ' + token.text);
        move = std::move(numbered);
        tokens.pop_back();
      }
    }
    token.move = std::move(move);
    tokens.push_back(std::move(token));
    return;
  }
  if (chunk == "-" || chunk == "--") {
    tokens.push_back(word_token(":"));
    return;
  }
  const auto parts = base::split(chunk, '-');
  if (std::ranges::any_of(parts, &std::string_view::empty)) {
    tokens.push_back(word_token(chunk));
    return;
  }
  for (const std::string_view part : parts) {
    add_word(tokens, part);
    if (parts.size() > 1 && part == "a") {
      tokens.back().file = 0;
    }
  }
}

/// Up to the next space or separator. The comma of "1,000" is none.
std::size_t chunk_length(std::string_view text) {
  std::size_t end = 0;
  for (; end < text.size() && !base::is_space(text[end]) && text[end] != '"'; ++end) {
    const bool groups_digits = text[end] == ',' && end > 0 && base::is_digit(text[end - 1]) && end + 3 < text.size() &&
                               std::ranges::all_of(text.substr(end + 1, 3), base::is_digit);
    if (separators.find(text[end]) != std::string_view::npos && !groups_digits) {
      break;
    }
  }
  return end;
}

std::string_view without_end(std::string_view text) {
  text = base::trim(text);
  while (text.ends_with('"')) {
    text.remove_suffix(1);
  }
  if (!text.empty() && std::string_view(".!?:").find(text.back()) != std::string_view::npos &&
      !is_among(text.substr(text.size() - std::min<std::size_t>(2, text.size())), "?? !! ?! !?")) {
    text.remove_suffix(1);
  }
  return text;
}

std::vector<std::string> short_forms(const std::string& name) {
  std::vector<std::string> forms;
  const std::size_t colon = name.find(": ");
  if (colon != std::string::npos) {
    forms = {name.substr(0, colon), name.substr(colon + 2), name.substr(0, colon) + ',' + name.substr(colon + 1)};
  }
  std::vector<std::string> whole = forms;
  whole.push_back(name);
  for (const std::string& form : whole) {
    const std::size_t space = form.rfind(' ');
    if (space != std::string::npos && is_among(form.substr(space + 1), "Defense Defence Opening Game Variation")) {
      forms.push_back(form.substr(0, space));
      if (form.ends_with("'s Defense")) {
        forms.push_back(form.substr(0, space - 2));
      }
      if (form.ends_with("Defense")) {
        forms.push_back(form.substr(0, space) + " Defence");
      }
    }
  }
  // "Queen's Pawn" or "Two Knights" would take the place of the words for those men.
  std::erase_if(forms, [](const std::string& form) {
    return is_among(form.substr(form.rfind(' ') + 1),
                    "Pawn Pawns Knight Knights Bishop Bishop's King Queen Exchange Advance");
  });
  return forms;
}

}  // namespace

std::vector<Alias> aliases_of(std::span<const std::string> names) {
  std::vector<Alias> aliases;
  std::vector<Alias> shortened;
  for (const std::string& given : names) {
    const std::string name = plain_signs(base::trim(given));
    // Someone who is called "e4" or "12" must not hide those from the checker.
    if (name.empty() || parse_notation(name) || parse_digits(name)) {
      continue;
    }
    aliases.push_back({name, name});
    for (const std::string& form : short_forms(name)) {
      shortened.push_back({form, name});
    }
  }
  for (const Alias& alias : shortened) {
    const auto rival = [&](const Alias& other) { return other.spelling == alias.spelling && other.name != alias.name; };
    if (!alias.spelling.empty() && std::ranges::none_of(aliases, rival) && std::ranges::none_of(shortened, rival)) {
      aliases.push_back(alias);
    }
  }
  std::ranges::stable_sort(aliases, std::greater(), [](const Alias& alias) { return alias.spelling.size(); });
  return aliases;
}

const Alias* alias_at(std::string_view text, std::span<const Alias> aliases) {
  const auto found = std::ranges::find_if(aliases, [&](const Alias& alias) {
    const std::size_t size = alias.spelling.size();
    return text.starts_with(alias.spelling.front()) &&
           base::equal_ignoring_case(text.substr(0, size), alias.spelling) &&
           (text.size() == size || !is_word_letter(text[size]));
  });
  return found == aliases.end() ? nullptr : &*found;
}

std::string plain_signs(std::string_view text) {
  std::string plain(text);
  for (const auto& [sign, ascii] : typographic_signs) {
    for (auto at = plain.find(sign); at != std::string::npos; at = plain.find(sign, at)) {
      plain.replace(at, sign.size(), ascii);
    }
  }
  return plain;
}

std::optional<Notation> parse_notation(std::string_view text) {
  const std::size_t start = text.rfind('.') + 1;
  const std::string_view prefix = text.substr(0, start);
  const std::size_t marks = text.find_last_not_of("!?") + 1;
  if (marks <= start || (start > 0 && !is_move_prefix(prefix))) {
    return std::nullopt;
  }
  std::string_view letters = text.substr(start, marks - start);
  const char sign = letters.back();
  letters.remove_suffix(sign == '+' || sign == '#' ? 1 : 0);
  const bool castles = is_among(letters, "O-O O-O-O 0-0 0-0-0");
  const auto san = chess::San::parse(letters);
  if (!san || (!castles && (san->castling || san->to.count() != 1 || base::is_digit(letters.front()))) ||
      letters.find_first_of("+#!?") != std::string_view::npos) {
    return std::nullopt;
  }
  Notation move{.san = *san, .letters = std::string(letters)};
  std::ranges::replace(move.letters, '0', 'O');
  const std::string_view digits = prefix.substr(0, prefix.find('.'));
  move.number = digits.empty() ? std::nullopt : std::optional(base::parse_number<int>(digits).value_or(0));
  move.is_blacks = prefix.ends_with("...");
  move.checks = sign == '+';
  move.mates = sign == '#';
  move.marks = text.substr(marks);
  return move;
}

bool is_within(const Notation& said, const Notation& given) {
  return said.letters == given.letters && (!said.number || said.number == given.number) &&
         (!said.is_blacks || given.is_blacks) && (!said.checks || given.checks || given.mates) &&
         (!said.mates || given.mates) && (said.marks.empty() || said.marks == given.marks);
}

std::vector<Token> tokenize(std::string_view sentence, std::span<const Alias> aliases) {
  const std::string plain = plain_signs(sentence);
  std::vector<Token> tokens;
  for (std::string_view rest = without_end(plain); !rest.empty();) {
    std::size_t length = 1;
    if (const Alias* const alias = alias_at(rest, aliases)) {
      length = alias->spelling.size();
      tokens.push_back({.text = std::string(rest.substr(0, length)), .word = '"' + alias->name, .is_name = true});
    } else if (separators.find(rest.front()) != std::string_view::npos) {
      tokens.push_back(word_token(rest.substr(0, 1)));
    } else if (chunk_length(rest) > 0 && (rest.front() != '\'' || rest.starts_with("'s "))) {
      length = chunk_length(rest);
      const std::string_view chunk = rest.substr(0, length);
      add_chunk(tokens, chunk.substr(0, chunk.find_last_not_of('\'') + 1));
    }
    rest.remove_prefix(length);
  }
  return with_numbers_read(std::move(tokens));
}

bool has_word(Tokens tokens, std::string_view words) {
  return std::ranges::any_of(tokens, [&](const Token& token) { return is_among(token.word, words); });
}

std::string spell(Tokens tokens) {
  std::string text;
  for (const Token& token : tokens) {
    const bool clings = text.empty() || text.back() == '(' || is_among(token.text, ", ; : ) 's");
    text += (clings ? "" : " ") + token.text;
  }
  return text;
}

}  // namespace takeback::prose
