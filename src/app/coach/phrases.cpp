#include "app/coach/phrases.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/strings.hpp"

namespace takeback::app {

Phrases::Phrases(std::string_view list) {
  for (const std::string_view phrase : base::split(list, ',')) {
    std::vector<Pattern>& patterns = phrases_.emplace_back();
    for (const std::string_view written : base::words(phrase)) {
      for (text::SearchWord& letters : text::search_words(written)) {
        patterns.push_back({std::move(letters), written.starts_with('*'), written.ends_with('*')});
      }
    }
  }
}

Phrases::Phrases(const text::Catalogue& catalogue, std::string_view group, std::string_view name)
    : Phrases(catalogue.format({fmt::format("ask.{}.{}", group, name)})) {}

std::size_t Phrases::match(std::span<const text::SearchWord> words) const {
  std::size_t longest = 0;
  for (const std::vector<Pattern>& phrase : phrases_) {
    if (phrase.size() > longest && phrase.size() <= words.size() &&
        std::ranges::equal(phrase, words.first(phrase.size()), &Pattern::fits)) {
      longest = phrase.size();
    }
  }
  return longest;
}

bool Phrases::Pattern::fits(const text::SearchWord& word) const {
  if (is_open_before) {
    return is_open_after ? word.find(letters) != text::SearchWord::npos : word.ends_with(letters);
  }
  return is_open_after ? word.starts_with(letters) : word == letters;
}

}  // namespace takeback::app
