#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "prose/check.hpp"
#include "prose/tokens.hpp"

namespace takeback::prose {

/// The sentences of a text, each with the ids that it cites in brackets, and without those, bullets or emphasis.
/// A leading "Yes" or "No" is left out too: it answers a question that is not among the facts.
std::vector<Sentence> split_sentences(std::string_view text, std::span<const Alias> aliases);

}  // namespace takeback::prose
