#include "text/language.hpp"

#include <array>

#include <gmock/gmock.h>

namespace takeback::text {
namespace {

constexpr std::array<base::EmbeddedFile, 4> three_languages{{
    {"ru/a.json", "{}"},
    {"en/a.json", "{}"},
    {"en/b.json", "{}"},
    {"pt-BR/a.json", "{}"},
}};

TEST(Language, ListsEachLanguageOnce) {
  EXPECT_THAT(languages(three_languages), testing::ElementsAre("en", "pt-BR", "ru"));
}

TEST(Language, ReadsTagsAndLocaleNames) {
  EXPECT_EQ(closest_language("ru", three_languages), "ru");
  EXPECT_EQ(closest_language("ru_UA.UTF-8", three_languages), "ru");
  EXPECT_EQ(closest_language("PT-br", three_languages), "pt-BR");
  EXPECT_EQ(closest_language("pt", three_languages), "pt-BR");
  EXPECT_EQ(closest_language("C.UTF-8", three_languages), std::nullopt);
  EXPECT_EQ(closest_language("", three_languages), std::nullopt);
}

TEST(Language, FollowsTheWeightsOfAcceptLanguage) {
  EXPECT_EQ(preferred_language("ja, ru-RU;q=0.9, en;q=0.8", three_languages), "ru");
  EXPECT_EQ(preferred_language("en;q=0.5,pt", three_languages), "pt-BR");
  EXPECT_EQ(preferred_language("ru,en", three_languages), "ru");
}

TEST(Language, FindsNoneInAHeaderThatNamesNoneOrRefusesIt) {
  for (const char* header : {"", "*", "ja,ko;q=0.5", "ru;q=0", "ru;q=high", ";;,=,"}) {
    EXPECT_EQ(preferred_language(header, three_languages), std::nullopt) << header;
  }
}

}  // namespace
}  // namespace takeback::text
