#include "llm/sentences.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace takeback::llm {
namespace {

TEST(CitedSentences, TheSchemaRequiresEveryPropertyAndAllowsNoOther) {
  const std::vector<std::string> ids{"F1", "F2"};
  EXPECT_EQ(nlohmann::json::parse(schema_of_sentences(ids, 4)), nlohmann::json::parse(R"({
    "type": "object", "required": ["sentences"], "additionalProperties": false,
    "properties": {"sentences": {"type": "array", "maxItems": 4, "items": {
      "type": "object", "required": ["facts", "text"], "additionalProperties": false,
      "properties": {"facts": {"type": "array", "maxItems": 3, "items": {"type": "string", "enum": ["F1", "F2"]}},
                     "text": {"type": "string"}}}}}})"));
}

TEST(CitedSentences, AreReadInsideAFenceAndWithoutRepeats) {
  EXPECT_THAT(read_sentences("```json\n"
                             R"({"sentences":[{"facts":["F2"],"text":"One."},{"text":"Two."},{"text":"One."}]})"
                             "\n```")
                  .value(),
              testing::ElementsAre(CitedSentence{"One.", {"F2"}}, CitedSentence{"Two.", {}}));
}

TEST(CitedSentences, AnyOtherShapeIsNone) {
  for (const char* answer : {"One.", "}{", "{}", R"({"sentences":"One."})", R"({"sentences":[7]})",
                             R"({"sentences":[{"text":"One.","facts":[1]}]})", R"({"sentences":[{"text":"One."})"}) {
    EXPECT_EQ(read_sentences(answer), std::nullopt) << answer;
  }
}

}  // namespace
}  // namespace takeback::llm
