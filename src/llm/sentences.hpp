#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The form of an answer in which each sentence names the facts that it rests on.
namespace takeback::llm {

struct CitedSentence {
  bool operator==(const CitedSentence&) const = default;

  std::string text;
  std::vector<std::string> facts;
};

/// The schema in words, for the prompt.
inline constexpr std::string_view form_of_sentences =
    R"({"sentences":[{"facts":["F1"],"text":"..."}]}, where "facts" lists the facts that the sentence rests on.)";

/// It keeps to the rules of OpenAI's strict mode.
std::string schema_of_sentences(std::span<const std::string> fact_ids, int max_sentences);

/// None unless the answer holds that form, alone or inside a code fence. A sentence said twice is kept once.
std::optional<std::vector<CitedSentence>> read_sentences(std::string_view answer);

}  // namespace takeback::llm
