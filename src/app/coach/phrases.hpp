#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "text/catalogue.hpp"
#include "text/search_words.hpp"

namespace takeback::app {

/// The ways of saying one thing in one language. The catalogue lists them with commas between; a star at either end
/// of a word stands for any letters.
class Phrases {
public:
  explicit Phrases(std::string_view list);
  Phrases(const text::Catalogue& catalogue, std::string_view group, std::string_view name);

  /// The length in words of the longest that `words` begin with, or 0.
  [[nodiscard]] std::size_t match(std::span<const text::SearchWord> words) const;
  [[nodiscard]] bool has(const text::SearchWord& word) const { return match({&word, 1}) > 0; }

private:
  struct Pattern {
    [[nodiscard]] bool fits(const text::SearchWord& word) const;

    text::SearchWord letters;
    bool is_open_before = false;
    bool is_open_after = false;
  };

  std::vector<std::vector<Pattern>> phrases_;
};

}  // namespace takeback::app
