#pragma once

#include <string_view>
#include <vector>

#include "prose/knowledge.hpp"

// Finds the facts that some words say again: word for word, with synonyms, or as some of their figures.
namespace takeback::prose {

bool quotes(Tokens sentence, const Source& source);

/// "Hung pieces: costs you 8 points in every 100 games."
bool quotes_under_subject(Tokens sentence, const Source& source);

/// `owner` is who the words are about if they name no person. The source's subject may be named or left out.
bool restates(Terms said, std::string_view owner, const Source& source, const Sheet& sheet);

/// Whether a source says the same of a move: "neglects development" for "Nf3 neglects development."
bool restates_of_move(Terms said, const Node& move, const Source& source, const Sheet& sheet);

}  // namespace takeback::prose
