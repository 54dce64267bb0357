#include "llm/sentences.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace takeback::llm {
namespace {

/// Without a limit, a small model may go on citing until it runs out of tokens.
constexpr int max_citations = 3;

nlohmann::ordered_json strict_object(const nlohmann::ordered_json& properties) {
  std::vector<std::string> names;
  for (const auto& property : properties.items()) {
    names.push_back(property.key());
  }
  return {{"type", "object"}, {"properties", properties}, {"required", names}, {"additionalProperties", false}};
}

nlohmann::ordered_json list_of(const nlohmann::ordered_json& items, int most) {
  return {{"type", "array"}, {"items", items}, {"maxItems", most}};
}

}  // namespace

std::string schema_of_sentences(std::span<const std::string> fact_ids, int max_sentences) {
  const nlohmann::ordered_json id{{"type", "string"}, {"enum", std::vector(fact_ids.begin(), fact_ids.end())}};
  const auto sentence = strict_object({{"facts", list_of(id, max_citations)}, {"text", {{"type", "string"}}}});
  return strict_object({{"sentences", list_of(sentence, max_sentences)}}).dump();
}

std::optional<std::vector<CitedSentence>> read_sentences(std::string_view answer) {
  const std::size_t start = answer.find('{');
  const std::size_t end = answer.rfind('}');
  if (start == std::string_view::npos || end == std::string_view::npos || end < start) {
    return std::nullopt;
  }
  try {
    const auto json = nlohmann::json::parse(answer.substr(start, end - start + 1));
    std::vector<CitedSentence> sentences;
    for (const auto& item : json.at("sentences").get_ref<const nlohmann::json::array_t&>()) {
      CitedSentence sentence{item.at("text").get<std::string>(), {}};
      if (item.contains("facts")) {
        item.at("facts").get_to(sentence.facts);
      }
      if (std::ranges::count(sentences, sentence.text, &CitedSentence::text) == 0) {
        sentences.push_back(std::move(sentence));
      }
    }
    return sentences;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

}  // namespace takeback::llm
