#pragma once

#include <optional>
#include <vector>

#include "prose/reading.hpp"

// Words that say a fact again are true only where the text around them is about the same thing as the fact.
namespace takeback::prose {

/// If the whole sentence is one of a fact, word for word.
std::optional<Reading> after_quotation(Inquiry& inquiry, const Reading& reading);

/// Each way to go on by a clause that restates a fact.
std::vector<Reading> after_restatement(Inquiry& inquiry, const Reading& reading);

}  // namespace takeback::prose
