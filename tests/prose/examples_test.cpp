#include <iostream>
#include <string>

#include <gtest/gtest.h>

#include "cases.hpp"

namespace takeback::prose {
namespace {

struct Tally {
  int true_texts = 0;
  int passed = 0;
  std::string refusals{};
};

/// A false text that passes fails the test.
Tally tally_of(std::string_view file) {
  Tally tally;
  for (const Cases& cases : read_cases(file)) {
    for (const std::string& text : cases.true_texts) {
      const std::vector<Verdict> verdicts = check(cases.sheet, text);
      ++tally.true_texts;
      tally.passed += all_pass(verdicts) ? 1 : 0;
      tally.refusals += corrections(verdicts);
    }
    for (const std::string& text : cases.false_texts) {
      EXPECT_FALSE(all_pass(check(cases.sheet, text))) << cases.name << ": " << text;
    }
  }
  return tally;
}

TEST(Examples, EachConstructionIsReadAndEachTrapRefused) {
  const Tally tally = tally_of("constructions.txt");
  EXPECT_GT(tally.true_texts, 0);
  EXPECT_EQ(tally.passed, tally.true_texts) << tally.refusals;
}

// These were written freely, so some true ones are beyond the grammar.
TEST(Examples, NineInTenNaturalSentencesPassAndNoFalseOne) {
  const Tally tally = tally_of("natural.txt");
  std::cout << tally.passed << " of " << tally.true_texts << " true texts passed. Refused:\n" << tally.refusals;
  EXPECT_GT(tally.true_texts, 0);
  EXPECT_GE(tally.passed * 10, tally.true_texts * 9);
}

}  // namespace
}  // namespace takeback::prose
