#include "told.hpp"

#include <vector>

#include <gtest/gtest.h>

#include "chess/fen.hpp"
#include "explain/checker.hpp"
#include "text/catalogue.hpp"

namespace takeback::explain {
namespace {

std::string checked_text(const std::optional<Explanation>& explanation, const test::AnalysedGame& game,
                         std::size_t index) {
  static const text::Catalogue english;
  if (!explanation) {
    return "";
  }
  std::string text = english.paragraph(explanation->sentences);
  const std::string context = to_fen(game.history.position(index)) + ": " + text;
  EXPECT_TRUE(text.find('{') == std::string::npos && text.find("explain.") == std::string::npos) << context;
  EXPECT_FALSE(explanation->claims.empty() || explanation->line.empty()) << context;
  for (const Claim& claim : false_claims(explanation->claims, game.history, game.facts, index)) {
    ADD_FAILURE() << describe(claim) << " is false in " << context;
  }
  return text;
}

std::vector<std::string> keys_of(const Commentary& commentary) {
  std::vector<std::string> keys;
  for (const auto& explanation : {commentary.why_bad, commentary.why_best}) {
    for (const base::Message& sentence : explanation.value_or(Explanation()).sentences) {
      keys.push_back(sentence.key);
    }
  }
  return keys;
}

}  // namespace

Told checked_commentary(const test::AnalysedGame& game, std::size_t index) {
  const auto verdict = judge(game.history, game.facts, index, review::Scheme::standard, review::Book::ignore);
  const Commentary commentary = comment_on(game.history, game.facts, index, verdict);
  return {.commentary = commentary,
          .cause = std::string(commentary.cause ? base::name_of(*commentary.cause) : ""),
          .why_bad = checked_text(commentary.why_bad, game, index),
          .why_best = checked_text(commentary.why_best, game, index)};
}

Told told(std::string_view fen, std::string_view moves, std::initializer_list<test::Known> known) {
  const auto [game, reversed] = test::in_both_colours(fen, moves, known);
  Told result = checked_commentary(game, game.last());
  const Told other = checked_commentary(reversed, reversed.last());
  EXPECT_EQ(result.cause, other.cause);
  EXPECT_EQ(keys_of(result.commentary), keys_of(other.commentary));
  return result;
}

}  // namespace takeback::explain
