#include "prose/numbers.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/strings.hpp"

namespace takeback::prose {
namespace {

constexpr std::string_view small_numbers =
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen";

std::optional<int> index_among(std::string_view word, std::string_view list) {
  if (!is_among(word, list)) {
    return std::nullopt;
  }
  const auto words = base::words(list);
  return static_cast<int>(std::ranges::find(words, word) - words.begin());
}

class NumberReader {
public:
  explicit NumberReader(Tokens tokens) : tokens_(tokens) {}

  [[nodiscard]] std::size_t length() const { return at_; }

  std::optional<Number> read() {
    auto number = tokens_.front().number;
    if (number) {
      ++at_;
    } else if (const auto whole = below_thousand()) {
      number = Number{.value = with_decimal(*whole)};
    } else {
      return std::nullopt;
    }
    if (!number->is_percent && (is_among(word(), "percent %") || (word() == "per" && word(1) == "cent"))) {
      at_ += word() == "per" ? 2U : 1U;
      number->is_percent = true;
    }
    return number;
  }

private:
  [[nodiscard]] std::string_view word(std::size_t ahead = 0) const {
    return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead].word : std::string_view();
  }

  std::optional<int> below_hundred() {
    if (const auto small = index_among(word(), small_numbers)) {
      ++at_;
      return small;
    }
    const auto tens = index_among(word(), "twenty thirty forty fifty sixty seventy eighty ninety");
    if (!tens) {
      return std::nullopt;
    }
    const int ones = index_among(word(1), small_numbers).value_or(0);
    const bool has_ones = ones > 0 && ones < 10;
    at_ += has_ones ? 2U : 1U;
    return ((*tens + 2) * 10) + (has_ones ? ones : 0);
  }

  std::optional<int> below_thousand() {
    at_ += word() == "a" && word(1) == "hundred" ? 1U : 0U;
    const auto first = below_hundred();
    if (word() != "hundred") {
      return first;
    }
    ++at_;
    const std::size_t end = at_;
    at_ += word() == "and" ? 1U : 0U;
    const auto rest = below_hundred();
    at_ = rest ? at_ : end;
    return (first.value_or(1) * 100) + rest.value_or(0);
  }

  double with_decimal(int whole) {
    const int tenths = word() == "point" ? index_among(word(1), small_numbers).value_or(10) : 10;
    if (tenths >= 10) {
      return whole;
    }
    at_ += 2;
    return ((whole * 10) + tenths) / 10.0;
  }

  Tokens tokens_;
  std::size_t at_ = 0;
};

}  // namespace

std::optional<Number> parse_digits(std::string_view word) {
  const bool is_percent = word.ends_with('%');
  word.remove_suffix(is_percent ? 1 : 0);
  const bool is_negative = word.starts_with('-');
  word.remove_prefix(is_negative || word.starts_with('+') ? 1 : 0);
  if (word.empty() || !base::is_digit(word.front()) || !base::is_digit(word.back()) ||
      word.find_first_not_of("0123456789.,") != std::string_view::npos) {
    return std::nullopt;
  }
  std::string digits(word);
  std::erase(digits, ',');
  const auto value = base::parse_number<double>(digits);
  return value ? std::optional(Number{is_negative ? -*value : *value, is_percent}) : std::nullopt;
}

std::optional<int> parse_ordinal(std::string_view word) {
  const auto spelled = index_among(word, "first second third fourth fifth sixth seventh eighth");
  return spelled ? spelled : index_among(word, "1st 2nd 3rd 4th 5th 6th 7th 8th");
}

std::vector<Token> with_numbers_read(std::vector<Token> tokens) {
  std::vector<Token> read;
  for (std::size_t at = 0; at < tokens.size();) {
    NumberReader reader(Tokens(tokens).subspan(at));
    const auto number = reader.read();
    const std::size_t length = number ? reader.length() : 1;
    const std::string text = spell(Tokens(tokens).subspan(at, length));
    read.push_back(std::move(tokens[at]));
    if (length > 1) {
      read.back() = {.text = text, .word = base::to_lower(text)};
    }
    read.back().number = number;
    at += length;
  }
  return read;
}

}  // namespace takeback::prose
