#include "report/finding.hpp"

#include <set>

#include <gmock/gmock.h>

#include "report/made_up.hpp"
#include "text/catalogue.hpp"

namespace takeback::report {
namespace {

std::string in_words(const Sentence& sentence, const text::Catalogue& catalogue) {
  base::Message whole = sentence.message;
  for (const Sentence::Name& name : sentence.names) {
    whole.params.emplace_back(name.placeholder, catalogue.format(name.message));
  }
  return catalogue.format(whole);
}

TEST(Findings, EachHasItsOwnIdAndWordsInEveryLanguage) {
  for (const int games : {0, 3, 120}) {
    std::set<std::string> ids;
    for (const Finding& finding : findings_of(random_history(7, games).report())) {
      EXPECT_TRUE(ids.insert(finding.id).second) << finding.id;
      EXPECT_TRUE(!finding.cues.empty() || finding.named) << finding.id;
      for (const std::string& language : text::languages()) {
        for (const Sentence& sentence : finding.sentences) {
          EXPECT_THAT(in_words(sentence, text::catalogue_for(language)),
                      testing::Not(testing::ContainsRegex("[{}]|ask\\.|report\\.")));
        }
      }
    }
  }
}

TEST(Findings, TellARowByItsFiguresAndASmallDifferenceAsChance) {
  History history;
  history.add(MadeUp(win).plays(move_labelled(), 19).plays(error(explain::Cause::hung_piece)), 11)
      .add(MadeUp(loss).plays(move_labelled(), 19).plays(error(explain::Cause::hung_piece)), 9)
      .add(MadeUp(draw, chess::Color::black), 20);
  const std::vector<Finding> findings = findings_of(history.report());
  const auto told = [&](const std::string& id) {
    std::string text;
    for (const Finding& finding : findings) {
      for (const Sentence& sentence : finding.sentences) {
        text += finding.id == id ? in_words(sentence, text::catalogue_for("en")) + ' ' : "";
      }
    }
    return text;
  };
  EXPECT_THAT(told("phases:middlegame"), testing::StartsWith("You make 5.0 errors in 100 moves."));
  EXPECT_THAT(told("drain:hung_piece"), testing::StartsWith("Your biggest leak is “Hung pieces”."));
  EXPECT_EQ(told("table:colours"),
            "White: you score 55% in 20 games. Black: you score 50% in 20 games. The difference may be chance. ");
}

}  // namespace
}  // namespace takeback::report
