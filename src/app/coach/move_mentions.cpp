#include "app/coach/move_mentions.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/coach/phrases.hpp"
#include "base/strings.hpp"

namespace takeback::app {
namespace {

constexpr std::string_view clause_marks = ",;?!";

/// Without the brackets, quotes and move number around it. A Russian keyboard has its own a, c and e.
std::string bare_notation(std::string_view token) {
  std::string text(token);
  for (const auto& [written, meant] : std::array<std::pair<std::string_view, std::string_view>, 9>{
           {{"а", "a"}, {"с", "c"}, {"е", "e"}, {"¿", ""}, {"“", ""}, {"”", ""}, {"„", ""}, {"«", ""}, {"»", ""}}}) {
    for (std::size_t at = text.find(written); at != std::string::npos; at = text.find(written)) {
      text.replace(at, written.size(), meant);
    }
  }
  text.erase(text.find_last_not_of(".:)\"'") + 1);
  text.erase(0, text.rfind('.') + 1);
  text.erase(0, text.find_first_not_of("(\"'"));
  return text;
}

class MentionReader {
public:
  MentionReader(chess::Color player, const text::Catalogue& catalogue)
      : piece_letters_(catalogue.format({"notation.pieces"})),
        self_(catalogue, "words", "self"),
        opponent_(catalogue, "words", "opponent"),
        their_colour_(catalogue, "cue", base::name_of(opposite(player))),
        with_(catalogue, "words", "with"),
        or_(catalogue, "words", "or"),
        then_(catalogue, "words", "then") {
    for (const chess::Role role : chess::roles) {
      roles_.emplace_back(role, Phrases(catalogue, "piece", base::name_of(role)));
    }
    for (const Deed deed : base::all_values<Deed>()) {
      deeds_.emplace_back(deed, Phrases(catalogue, "deed", base::name_of(deed)));
    }
  }

  std::vector<MoveMention> read(std::string_view question) && {
    for (const std::string_view word : base::words(question)) {
      for (std::string_view rest = word; !rest.empty();) {
        const std::size_t mark = std::min(rest.find_first_of(clause_marks), rest.size());
        read_token(rest.substr(0, mark));
        if (mark < rest.size()) {
          end_clause();
        }
        rest.remove_prefix(std::min(mark + 1, rest.size()));
      }
    }
    end_clause();
    return std::move(mentions_);
  }

private:
  struct Clause {
    std::vector<std::vector<chess::San>> notations;  ///< Bare squares too.
    Description words;
    std::optional<bool> is_theirs;  ///< Settled by whoever is named first.
    bool follows = false;
    bool is_after_with = false;
  };

  [[nodiscard]] std::vector<chess::San> readings_of(const std::string& text) const {
    std::string capitalised = base::to_lower(text);
    capitalised.front() = base::to_upper(text.front());
    std::vector<chess::San> readings;
    for (const std::string& form : {text, capitalised, base::to_lower(text)}) {
      for (const std::string& english : {with_english_letter(form), form}) {
        if (const auto san = chess::San::parse(english)) {
          readings.push_back(*san);
        }
      }
    }
    return readings;
  }

  [[nodiscard]] std::string with_english_letter(const std::string& text) const {
    constexpr std::string_view english = "KQRBN";
    const std::vector<std::string_view> letters = base::words(piece_letters_);
    for (std::size_t index = 0; index < letters.size(); ++index) {
      if (text.starts_with(letters[index])) {
        return english.at(index) + text.substr(letters[index].size());
      }
    }
    return text;
  }

  void read_token(std::string_view token) {
    const std::string text = bare_notation(token);
    const bool may_be_notation = std::ranges::any_of(text, base::is_digit) || base::to_lower(text).starts_with("o-o");
    if (auto readings = may_be_notation ? readings_of(text) : std::vector<chess::San>(); !readings.empty()) {
      if (const auto square = chess::Square::parse(base::to_lower(text))) {
        clause_.words.squares.push_back(*square);
      }
      clause_.notations.push_back(std::move(readings));
      clause_.is_theirs = clause_.is_theirs.value_or(false);
      return;
    }
    if (token.size() > 2 && token[1] == '-') {
      clause_.words.file = chess::parse_file(token.front());
    }
    for (const text::SearchWord& word : text::search_words(token)) {
      read_word(word);
    }
  }

  void read_word(const text::SearchWord& word) {
    if (or_.has(word) || then_.has(word)) {
      end_clause();
      clause_.follows = then_.has(word);
    } else if (self_.has(word) || opponent_.has(word) || their_colour_.has(word)) {
      clause_.is_theirs = clause_.is_theirs.value_or(!self_.has(word));
    }
    clause_.is_after_with = clause_.is_after_with || with_.has(word);
    for (const auto& [role, phrases] : roles_) {
      if (phrases.has(word)) {
        clause_.words.roles.push_back(role);
        clause_.words.mover = std::exchange(clause_.is_after_with, false) ? role : clause_.words.mover;
      }
    }
    for (const auto& [deed, phrases] : deeds_) {
      if (phrases.has(word)) {
        clause_.words.deeds.push_back(deed);
        clause_.is_theirs = clause_.is_theirs.value_or(false);
      }
    }
  }

  void end_clause() {
    Clause clause = std::exchange(clause_, {});
    const Description& words = clause.words;
    MoveMention mention{.is_theirs = clause.is_theirs.value_or(false), .follows = clause.follows};
    const bool has_only_squares = clause.notations.size() == words.squares.size();
    if (has_only_squares && (!words.deeds.empty() || (!words.roles.empty() && !words.squares.empty()))) {
      mention.words = words;
      mentions_.push_back(std::move(mention));
      return;
    }
    for (std::vector<chess::San>& readings : clause.notations) {
      mention.notations = std::move(readings);
      mentions_.push_back(mention);
      mention = {.follows = true};
    }
    // As in "Kd5, or Ke5" and "Kd5 and then, Ke7".
    clause_.follows = clause.follows && clause.notations.empty();
  }

  std::string piece_letters_;
  Phrases self_;
  Phrases opponent_;
  Phrases their_colour_;
  Phrases with_;
  Phrases or_;
  Phrases then_;
  std::vector<std::pair<chess::Role, Phrases>> roles_;
  std::vector<std::pair<Deed, Phrases>> deeds_;
  Clause clause_;
  std::vector<MoveMention> mentions_;
};

}  // namespace

std::vector<MoveMention> move_mentions(const Question& question, chess::Color player,
                                       const text::Catalogue& catalogue) {
  return MentionReader(player, catalogue).read(question.text());
}

}  // namespace takeback::app
