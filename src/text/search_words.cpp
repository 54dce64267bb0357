#include "text/search_words.hpp"

#include <algorithm>
#include <cstdint>

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace takeback::text {

std::vector<SearchWord> search_words(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString folded = icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
  folded.foldCase();
  if (const icu::Normalizer2* const decomposer = icu::Normalizer2::getNFDInstance(status)) {
    folded = decomposer->normalize(folded, status);
  }
  std::vector<SearchWord> words(1);
  for (std::int32_t index = 0; index < folded.length(); index = folded.moveIndex32(index, 1)) {
    const UChar32 character = folded.char32At(index);
    if (u_isalnum(character) != 0) {
      words.back() += static_cast<char32_t>(character);
    } else if (u_charType(character) != U_NON_SPACING_MARK) {
      words.emplace_back();
    }
  }
  std::erase(words, SearchWord());
  return words;
}

bool share_a_stem(const SearchWord& one, const SearchWord& other) {
  constexpr std::size_t shortest_stem = 3;
  constexpr std::size_t longest_ending = 3;
  const auto stem = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
  const std::size_t shorter = std::min(one.size(), other.size());
  const std::size_t longer = std::max(one.size(), other.size());
  if (stem <= shortest_stem) {
    return one == other || (stem == shortest_stem && shorter == stem && longer == stem + 1 &&
                            (one.ends_with(U's') || other.ends_with(U's')));
  }
  // The longer the stem, the more of the shorter word may be an ending too.
  return longer - stem <= longest_ending && shorter - stem <= std::min<std::size_t>(stem - shortest_stem, 2);
}

}  // namespace takeback::text
