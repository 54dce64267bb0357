#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace takeback::text {

/// Without case or accents, as people type when they search.
using SearchWord = std::u32string;

/// The runs of letters and digits.
std::vector<SearchWord> search_words(std::string_view text);

/// Whether two words differ at most by an ending, as "fork" and "forks" or "вилка" and "вилки" do.
bool share_a_stem(const SearchWord& one, const SearchWord& other);

}  // namespace takeback::text
