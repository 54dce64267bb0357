#include "prose/check.hpp"

#include <random>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/strings.hpp"
#include "cases.hpp"
#include "statements.hpp"
#include "support/chess.hpp"

namespace takeback::prose {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Fault fault_in(std::string_view sheet, std::string_view text) {
  return check(sheet_named(sheet), text).back().fault.value();
}

std::vector<std::string> texts_of(const std::vector<Verdict>& verdicts) {
  std::vector<std::string> texts;
  texts.reserve(verdicts.size());
  for (const Verdict& verdict : verdicts) {
    texts.push_back(verdict.sentence.text);
  }
  return texts;
}

TEST(Check, ReadsOnlyEnglish) {
  EXPECT_TRUE(reads_language("en"));
  EXPECT_FALSE(reads_language("de"));
}

TEST(Check, SplitsSentencesButNotMoveNumbersOrDecimals) {
  EXPECT_THAT(texts_of(check({}, "After 1. e4 e5 2. Nf3 it is 2.5. You mate in 3. Qh5 starts it!\n- **Next** one")),
              ElementsAre("After 1. e4 e5 2. Nf3 it is 2.5.", "You mate in 3.", "Qh5 starts it!", "Next one"));
}

TEST(Check, TakesCitationsOutOfTheText) {
  const auto verdicts =
      check(sheet_named("pawn ending"), "Ke5 wins [F1]. e4 draws. (F2, F9) [F1] The best move (Ke5) wins.");
  EXPECT_THAT(texts_of(verdicts), ElementsAre("Ke5 wins.", "e4 draws.", "The best move (Ke5) wins."));
  EXPECT_THAT(verdicts[0].sentence.facts, ElementsAre("F1"));
  EXPECT_THAT(verdicts[1].sentence.facts, ElementsAre("F2", "F1"));
  EXPECT_TRUE(all_pass(verdicts));
}

TEST(Check, NeverShowsAYesOrNo) {
  EXPECT_EQ(passed_text(check(sheet_named("pawn ending"), "Yes, e4 draws. No. The best move is Ke5.")),
            "e4 draws. The best move is Ke5.");
}

TEST(Check, AnIdNeitherSavesAFalseSentenceNorSinksATrueOne) {
  const std::vector<Sentence> sentences{{"Ke5 wins.", {"F2"}}, {"Ke5 wins.", {"F7"}}, {"e4 wins.", {"F1"}}};
  const auto verdicts = check(sheet_named("pawn ending"), sentences);
  EXPECT_TRUE(verdicts[0].passed() && verdicts[1].passed());
  EXPECT_FALSE(verdicts[2].passed());
}

TEST(Check, ASheetMayAskForCitations) {
  Sheet sheet = sheet_named("pawn ending");
  sheet.must_cite = true;
  EXPECT_TRUE(all_pass(check(sheet, "Ke5 wins [F1].")));
  EXPECT_EQ(check(sheet, "Ke5 wins.").front().fault.value().kind, FaultKind::uncited);
  EXPECT_EQ(check(sheet, "Ke5 wins [F1, F7].").front().fault.value().kind, FaultKind::uncited);
}

TEST(Check, ACitedFactChoosesTheBoard) {
  const Sheet sheet{.facts = {{.id = "F1", .text = "", .position = chess::Position()},
                              {.id = "F2", .text = "", .position = test::history("Nf3").current()}}};
  EXPECT_TRUE(all_pass(check(sheet, "A white knight is on g1 [F1]. A white knight is on f3 [F2].")));
  EXPECT_FALSE(all_pass(check(sheet, "A white knight is on f3 [F1].")));
  EXPECT_FALSE(all_pass(check(sheet, "A white knight is on g1.")));
}

TEST(Check, WhatLeansOnAFailedSentenceFallsWithIt) {
  const auto verdicts = check(sheet_named("pawn ending"), "Ke5 is best. Kd5 is good too. It wins. e4 draws.");
  EXPECT_EQ(passed_text(verdicts), "Ke5 is best. e4 draws.");
}

TEST(Check, PolitenessAloneIsNoAnswer) {
  const auto verdicts = check(sheet_named("pawn ending"), "Good question! Kd5 wins.");
  EXPECT_TRUE(verdicts.front().passed());
  EXPECT_EQ(passed_text(verdicts), "");
  EXPECT_FALSE(all_pass(check(sheet_named("pawn ending"), "")));
}

TEST(Check, YouAreNobodyWithoutAPlayer) {
  Sheet sheet = sheet_named("pawn ending");
  sheet.player.reset();
  EXPECT_FALSE(all_pass(check(sheet, "Your king is on d4.")));
  EXPECT_TRUE(all_pass(check(sheet, "White's king is on d4.")));
}

TEST(Check, ANameIsOneWordWhateverItSays) {
  const Sheet sheet{.facts = {{.id = "F1", .text = "You lost 3 games against Dr. Wins, 2.", .names = {"Dr. Wins, 2"}}}};
  EXPECT_TRUE(all_pass(check(sheet, "You lost 3 games against Dr. Wins, 2.")));
  EXPECT_FALSE(all_pass(check(sheet, "You lost 2 games against Dr. Wins, 2.")));
}

TEST(Check, AFaultSaysWhatIsWrong) {
  EXPECT_THAT(fault_in("pawn ending", "The rook on d4 attacks e5.").reason, HasSubstr("On d4 there is a white king."));
  EXPECT_THAT(fault_in("pawn ending", "e4 wins.").reason, HasSubstr("It is a draw for White."));
  EXPECT_THAT(fault_in("pawn ending", "Kc5 wins.").reason, HasSubstr("The move Kc5 is not in the facts."));
  EXPECT_THAT(fault_in("pawn ending", "Ke5 wins by triangulation.").reason, HasSubstr("\"triangulation\""));
  EXPECT_THAT(fault_in("report", "You scored 99%.").reason, HasSubstr("The number 99% is not in the facts."));
  EXPECT_EQ(fault_in("pawn ending", "e4 wins.").kind, FaultKind::untrue);
  EXPECT_EQ(fault_in("pawn ending", "Kc5 wins.").kind, FaultKind::unsupported);
  EXPECT_EQ(fault_in("pawn ending", "Ke5 wins by triangulation.").kind, FaultKind::unreadable);
  EXPECT_THAT(corrections(check(sheet_named("pawn ending"), "Ke5 wins. e4 wins.")), testing::StartsWith("- e4 wins. "));
}

// No word is passed over unread: one that means nothing to the checker sinks a true sentence wherever it is put.
TEST(Check, AnUnknownWordFailsAnySentence) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test is seeded.
  for (const Cases& cases : read_cases("constructions.txt")) {
    for (std::string text : cases.true_texts) {
      const auto words = base::words(text);
      text.insert(static_cast<std::size_t>(pick(words, random).data() - text.data()), "hardly ");
      EXPECT_FALSE(all_pass(check(cases.sheet, text))) << text;
    }
  }
}

TEST(Check, SurvivesJumbledAndEndlessText) {
  std::mt19937 random(2);  // NOLINT(bugprone-random-generator-seed): the test is seeded.
  for (const Cases& cases : read_cases("constructions.txt")) {
    ASSERT_FALSE(cases.true_texts.empty()) << cases.name;
    std::string jumble;
    std::string endless;
    for (int count = 0; count < 300; ++count) {
      const std::string& text = pick(cases.true_texts, random);
      jumble += text.substr(random() % text.size(), random() % 20) + (count % 50 == 0 ? "\xff[(" : " ");
      endless += count < 25 ? "Ke5 wins, and " : "";
    }
    EXPECT_FALSE(all_pass(check(cases.sheet, jumble)));
    EXPECT_FALSE(all_pass(check(cases.sheet, endless + "pigs fly.")));
  }
}

}  // namespace
}  // namespace takeback::prose
