#pragma once

#include <string>

#include "report/sentence.hpp"
#include "text/catalogue.hpp"

namespace takeback::app {

/// With the names that it mentions filled in.
inline base::Message message_of(const report::Sentence& sentence, const text::Catalogue& catalogue) {
  base::Message whole = sentence.message;
  for (const report::Sentence::Name& name : sentence.names) {
    whole.params.emplace_back(name.placeholder, catalogue.format(name.message));
  }
  return whole;
}

inline std::string text_of(const report::Sentence& sentence, const text::Catalogue& catalogue) {
  return catalogue.format(message_of(sentence, catalogue));
}

}  // namespace takeback::app
