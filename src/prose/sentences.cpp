#include "prose/sentences.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "base/strings.hpp"

namespace takeback::prose {
namespace {

/// Letters and then digits, such as "F12". In round brackets, "(f1)" and "(Nf3)" are chess.
bool is_id(std::string_view word, bool in_square_brackets) {
  const std::size_t digits = word.find_first_of("0123456789");
  const auto is_letter = [](char c) { return base::is_lower(base::to_lower(c)); };
  return digits != std::string_view::npos && std::ranges::all_of(word.substr(0, digits), is_letter) &&
         std::ranges::all_of(word.substr(digits), base::is_digit) &&
         (in_square_brackets || (digits > 0 && !parse_notation(word)));
}

/// The ids of "[F1, F2]" at the start of the text, which is moved past it.
std::vector<std::string> take_citation(std::string_view& text) {
  constexpr std::size_t longest_citation = 80;
  const bool is_square = text.starts_with('[');
  const std::size_t end = text.substr(0, longest_citation).find(is_square ? ']' : ')');
  if ((!is_square && !text.starts_with('(')) || end == std::string_view::npos) {
    return {};
  }
  std::string inside(text.substr(1, end - 1));
  std::ranges::replace(inside, ',', ' ');
  std::vector<std::string> ids;
  for (const std::string_view word : base::words(inside)) {
    if (is_id(word, is_square)) {
      ids.emplace_back(word);
    } else if (!is_among(base::to_lower(word), "fact facts and see")) {
      return {};
    }
  }
  text.remove_prefix(ids.empty() ? 0 : end + 1);
  return ids;
}

bool starts_with_move(std::string_view text) {
  text = base::trim(text);
  const std::string word = plain_signs(text.substr(0, text.find_first_of(" ,;:)\"")));
  return parse_notation(std::string_view(word).substr(0, word.find_last_not_of('.') + 1)).has_value();
}

std::string without_markup(std::string_view line) {
  std::string plain(base::trim(line));
  std::erase_if(plain, [](char c) { return c == '*' || c == '`'; });
  std::string_view rest = base::trim(plain);
  const std::string_view first = rest.substr(0, rest.find(' '));
  const bool is_numbered = first.size() > 1 && first.size() < 4 && (first.ends_with('.') || first.ends_with(')')) &&
                           std::ranges::all_of(first.substr(0, first.size() - 1), base::is_digit) &&
                           !starts_with_move(rest.substr(first.size()));
  rest.remove_prefix(is_numbered || is_among(first, "- • # ## ###") ? first.size() : 0);
  return std::string(rest);
}

/// `sentence` ends with a full stop or the like, and `rest` follows.
bool ends_here(std::string_view sentence, std::string_view rest) {
  if (!rest.empty() && !base::is_space(rest.front()) && rest.front() != '[') {
    return false;
  }
  const auto words = base::words(sentence);
  const std::string_view last = words.back().substr(words.back().starts_with('(') ? 1 : 0);
  if (last == "vs." || last.ends_with("...") || (words.size() == 1 && is_among(last, "Yes. No. Yes! No!"))) {
    return false;
  }
  if (!last.ends_with('.')) {
    const std::string_view next = base::trim(rest);
    return !parse_notation(plain_signs(last)) || next.empty() || (base::is_upper(next[0]) && !starts_with_move(next));
  }
  const bool is_number = last.size() > 1 && std::ranges::all_of(last.substr(0, last.size() - 1), base::is_digit);
  const bool is_distance = words.size() > 1 && words[words.size() - 2] == "in";
  return !is_number || is_distance || !starts_with_move(rest);
}

std::string without_yes_or_no(std::string_view sentence) {
  sentence = base::trim(sentence);
  const std::string_view first = sentence.substr(0, sentence.find(' '));
  if (first == sentence || !is_among(first, "Yes, No, Yes. No. Yes! No! Yes: No:")) {
    return std::string(sentence);
  }
  std::string rest(base::trim(sentence.substr(first.size())));
  rest.front() = starts_with_move(rest) ? rest.front() : base::to_upper(rest.front());
  return rest;
}

class LineSplitter {
public:
  LineSplitter(std::vector<Sentence>& sentences, std::span<const Alias> aliases)
      : sentences_(&sentences), aliases_(aliases) {}

  void split(std::string_view rest) {
    bool follows_sentence = false;
    while (!rest.empty()) {
      if (const auto ids = take_citation(rest); !ids.empty()) {
        // A citation after the full stop belongs to the sentence before it.
        auto& cited = follows_sentence && open_.text.empty() ? sentences_->back().facts : open_.facts;
        cited.insert(cited.end(), ids.begin(), ids.end());
        open_.text = base::trim(open_.text);
      } else if (open_.text.empty() && std::string_view(" \t\r:").find(rest.front()) != std::string_view::npos) {
        rest.remove_prefix(1);
      } else if (take(rest)) {
        follows_sentence = finish() || follows_sentence;
      }
    }
    finish();
  }

private:
  /// Moves a name or a character into the open sentence, and tells whether that ends it.
  bool take(std::string_view& rest) {
    const Alias* const alias = alias_at(rest, aliases_);
    const std::size_t length = alias ? alias->spelling.size() : 1;
    open_.text += rest.substr(0, length);
    rest.remove_prefix(length);
    return alias == nullptr && std::string_view(".!?").find(open_.text.back()) != std::string_view::npos &&
           ends_here(open_.text, rest);
  }

  bool finish() {
    Sentence sentence = std::exchange(open_, {});
    sentence.text = without_yes_or_no(sentence.text);
    if (sentence.text.find_first_not_of(".!?") == std::string::npos) {
      return false;
    }
    sentences_->push_back(std::move(sentence));
    return true;
  }

  std::vector<Sentence>* sentences_;
  std::span<const Alias> aliases_;
  Sentence open_;
};

}  // namespace

std::vector<Sentence> split_sentences(std::string_view text, std::span<const Alias> aliases) {
  std::vector<Sentence> sentences;
  for (const std::string_view line : base::split(text, '\n')) {
    LineSplitter(sentences, aliases).split(without_markup(line));
  }
  return sentences;
}

}  // namespace takeback::prose
