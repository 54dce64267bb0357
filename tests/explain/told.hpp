#pragma once

#include <string>

#include "explain/explain.hpp"
#include "support/facts.hpp"

namespace takeback::explain {

/// A commentary, with its cause and sentences in English.
struct Told {
  Commentary commentary;
  std::string cause;
  std::string why_bad;
  std::string why_best;
};

/// On move `index`. A false claim, or a parameter that a sentence lacks, fails the test.
Told checked_commentary(const test::AnalysedGame& game, std::size_t index);

/// On the last move. With the colours reversed, it must come to the same cause and sentences.
Told told(std::string_view fen, std::string_view moves, std::initializer_list<test::Known> known);

}  // namespace takeback::explain
