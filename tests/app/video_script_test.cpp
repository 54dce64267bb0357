#include <gmock/gmock.h>

#include "app/video/script.hpp"
#include "app/video/speakable.hpp"
#include "lesson/examples.hpp"
#include "stand_in/model_server.hpp"

namespace takeback::app {
namespace {

class VideoScript : public testing::Test {
protected:
  /// Each finding as the rule has it, but for one.
  [[nodiscard]] stand_in::Reply draft(std::string_view rule_start, const std::string& instead) const {
    std::vector<stand_in::Cited> sentences;
    int replaced = 0;
    for (std::size_t index = 0; index < by_rule.scenes.size(); ++index) {
      if (by_rule.scenes[index].telling == lesson::Telling::finding) {
        const bool is_meant = by_rule.texts[index].starts_with(rule_start);
        replaced += is_meant ? 1 : 0;
        sentences.push_back({is_meant ? instead : by_rule.texts[index], {"F" + std::to_string(sentences.size() + 1)}});
      }
    }
    EXPECT_EQ(replaced, 1) << rule_start;
    return stand_in::says_sentences(sentences);
  }

  Script written(std::string_view language = "en") {
    return write_script(example.lesson, example.findings, text::catalogue_for(language),
                        llm::Endpoint{.url = server.url(), .model = "scripted", .time_limit = std::chrono::minutes(4)});
  }

  void expect_rule_text_after(std::size_t tries) {
    const std::size_t before = server.requests().size();
    const Script script = written();
    EXPECT_EQ(script.source, base::TextSource::rule);
    EXPECT_EQ(script.texts, by_rule.texts);
    EXPECT_EQ(server.requests().size() - before, tries);
  }

  lesson::Example example = lesson::tennison_trap();
  Script by_rule = write_script(example.lesson, example.findings, text::catalogue_for("en"), std::nullopt);
  stand_in::ModelServer server;
  std::string_view guard = "Nc6 guards";
  std::string sound = "Nc6 defends your queen on d8.";
};

TEST_F(VideoScript, ASoundDraftIsUsedAndLabelled) {
  server.script({draft(guard, sound)});
  const Script script = written();
  EXPECT_EQ(by_rule.source, base::TextSource::rule);
  EXPECT_EQ(script.source, base::TextSource::model);
  std::vector<std::string> expected = by_rule.texts;
  std::ranges::replace(expected, "Nc6 guards the queen on d8.", sound);
  EXPECT_EQ(script.texts, expected);
  EXPECT_EQ(server.requests().size(), 1U);
}

TEST_F(VideoScript, OneFaultHasTheWholeScriptWrittenAgain) {
  server.script({draft(guard, "Nc6 guards the white queen on d8."), stand_in::says("{\"sentences\": [", "length"),
                 draft(guard, sound)});
  EXPECT_THAT(written().texts, testing::Contains(sound));
  ASSERT_EQ(server.requests().size(), 3U);
  EXPECT_THAT(server.prompts().back(), testing::HasSubstr("You have reached this position in 22 games."));
}

TEST_F(VideoScript, AfterThreeTriesItIsTheRules) {
  const std::vector<std::string> faults{
      "Nc6 guards the white queen on d8.",  // the wrong colour
      "Nc6 guards the rook on d8.",         // the wrong piece
      "Bd7 guards the queen on d8.",        // a move from outside the facts
      "You played h6 in 9 of them.",        // true, but of another scene
  };
  for (const std::string& fault : faults) {
    SCOPED_TRACE(fault);
    server.script({draft(guard, fault), draft(guard, fault), draft(guard, fault), draft(guard, sound)});
    expect_rule_text_after(3);
  }
}

TEST_F(VideoScript, ADraftThatLeavesScenesOutFails) {
  server.script({stand_in::says_sentences({{"You have reached this position in 22 games.", {"F1"}}})});
  expect_rule_text_after(3);
}

TEST_F(VideoScript, AServerThatRefusesIsNotAskedAgain) {
  server.script({{.status = 401, .body = "{}"}});
  expect_rule_text_after(1);
}

TEST_F(VideoScript, NoModelIsAskedInALanguageThatCannotBeChecked) {
  EXPECT_EQ(written("de").source, base::TextSource::rule);
  EXPECT_THAT(server.requests(), testing::IsEmpty());
}

std::string spoken(std::string_view language, std::string_view san) {
  const text::Catalogue& catalogue = text::catalogue_for(language);
  return speakable(catalogue.localise_san(san), catalogue);
}

TEST(Speakable, MovesBecomeWords) {
  EXPECT_EQ(spoken("en", "Nf3, Bxf7+ and Qh4#."), "knight to f3, bishop takes f7 check and queen to h4 checkmate.");
  EXPECT_EQ(spoken("en", "e4 axb5 Nbd2 gxh8=Q+"),
            "e4 a-pawn takes b5 b-knight to d2 g-pawn takes h8, making a queen check");
  EXPECT_EQ(spoken("en", "O-O O-O-O+"), "short castling long castling check");
  EXPECT_EQ(spoken("de", "Nxf7 Bb5+"), "Springer schlägt f7 Läufer nach b5 Schach");
  EXPECT_EQ(spoken("es", "Kf1 Rxd8"), "rey a f1 torre por d8");
  EXPECT_EQ(spoken("fr", "Kf1 Bxd8"), "roi en f1 fou prend d8");
  EXPECT_EQ(spoken("ru", "Kf1 Nxh6 e4"), "король на эф 1 конь бьёт аш 6 е 4");
}

TEST(Speakable, OtherWordsStay) {
  const std::string_view sentence = "Black’s bad Bed, face5 and Re10 fell from 61% to 25%: Obe4 beef";
  EXPECT_EQ(speakable(sentence, text::catalogue_for("en")), sentence);
}

}  // namespace
}  // namespace takeback::app
