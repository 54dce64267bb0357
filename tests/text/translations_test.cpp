// Holds each translation in locales/ to the English catalogue.
#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <unicode/plurrule.h>

#include "base/strings.hpp"
#include "text/catalogue.hpp"
#include "text/entries.hpp"
#include "text/message_format.hpp"

namespace takeback::text {
namespace {

using test::LocaleEntry;
using Words = std::set<std::string>;

Words piece_codes() { return {"pawn", "knight", "bishop", "rook", "queen", "king"}; }

/// Explanations name a piece by its code, which only English can print as it is.
bool holds_piece(const LocaleEntry& entry, const std::string& parameter) {
  static const Words names{"attacker", "behind", "captured", "first", "front", "given",
                           "guard",    "piece",  "second",   "taken", "target"};
  static const Words areas{"explain", "lesson", "speech"};
  return areas.contains(entry.key.substr(0, entry.key.find('.'))) && names.contains(parameter);
}

/// The message with one parameter as given, any other piece a pawn, and all else 2.
std::string worded(const LocaleEntry& entry, const base::Param& given) {
  std::vector<base::Param> params;
  for (const std::string& name : test::placeholders(entry.pattern)) {
    const base::Param usual = holds_piece(entry, name) ? base::Param(name, "pawn") : base::Param(name, 2);
    params.push_back(name == given.name ? given : usual);
  }
  return format_pattern(entry.pattern, entry.language, params).value();
}

/// The cases of a message's selects, each as "side white", but for those that tell pieces apart.
Words select_cases(const LocaleEntry& entry) {
  Words cases;
  for (const test::PatternChoice& choice : test::choices_in(entry.pattern)) {
    for (const std::string& value : choice.cases) {
      if (!choice.is_plural && !(holds_piece(entry, choice.name) && piece_codes().contains(value))) {
        cases.insert(choice.name + " " + value);
      }
    }
  }
  return cases;
}

/// The plural forms that everyday whole numbers take, besides "other".
Words plural_forms(const std::string& language) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalPointer<icu::PluralRules> rules(
      icu::PluralRules::forLocale(icu::Locale::forLanguageTag(language, status), status));
  Words forms;
  for (int number = 0; number < 200; ++number) {
    std::string form;
    forms.insert(rules->select(number).toUTF8String(form));
  }
  forms.erase("other");
  return forms;
}

std::map<std::string, LocaleEntry> entries_by_key(std::string_view language) {
  std::map<std::string, LocaleEntry> entries;
  for (const LocaleEntry& entry : test::locale_entries()) {
    if (entry.language == language) {
      entries.emplace(entry.key, entry);
    }
  }
  return entries;
}

class Translation : public testing::TestWithParam<std::string> {
protected:
  struct Pair {
    LocaleEntry original;
    LocaleEntry translated;
  };

  /// The messages that both languages have.
  static std::vector<Pair> pairs() {
    const auto originals = entries_by_key(english);
    std::vector<Pair> both;
    for (const auto& [key, translated] : entries_by_key(GetParam())) {
      if (originals.contains(key)) {
        both.push_back({originals.at(key), translated});
      }
    }
    return both;
  }
};

TEST_P(Translation, HasEveryEnglishKey) {
  const auto translated = entries_by_key(GetParam());
  for (const auto& [key, original] : entries_by_key(english)) {
    EXPECT_TRUE(translated.contains(key)) << GetParam() << " lacks " << key << " of " << original.file;
  }
}

TEST_P(Translation, HasNoOtherKey) {
  const auto originals = entries_by_key(english);
  for (const auto& [key, translated] : entries_by_key(GetParam())) {
    EXPECT_TRUE(originals.contains(key)) << translated.file << " has " << key << ", which English lacks";
  }
}

TEST_P(Translation, KeepsEachKeyInTheSameFileAsEnglish) {
  for (const auto& [original, translated] : pairs()) {
    EXPECT_EQ(base::split(translated.file, '/').back(), base::split(original.file, '/').back()) << original.key;
  }
}

TEST_P(Translation, UsesTheSamePlaceholders) {
  for (const auto& [original, translated] : pairs()) {
    EXPECT_EQ(test::placeholders(translated.pattern), test::placeholders(original.pattern)) << original.key;
  }
}

TEST_P(Translation, TellsTheSameCasesApart) {
  for (const auto& [original, translated] : pairs()) {
    EXPECT_EQ(select_cases(translated), select_cases(original)) << original.key;
  }
}

TEST_P(Translation, GivesAPluralEveryFormOfTheLanguage) {
  const Words all_forms = plural_forms(GetParam());
  for (const auto& [key, translated] : entries_by_key(GetParam())) {
    for (test::PatternChoice choice : test::choices_in(translated.pattern)) {
      std::erase_if(choice.cases, [](const std::string& value) { return value.starts_with('='); });
      if (choice.is_plural && !choice.cases.empty()) {
        EXPECT_EQ(choice.cases, all_forms) << key;
      }
    }
  }
}

// The form "one" is also that of 0 in French and of 21 in Russian, so it cannot be worded "a game" there.
TEST_P(Translation, TellsTheSameCountsApart) {
  for (const auto& [original, translated] : pairs()) {
    for (const test::PatternChoice& choice : test::choices_in(original.pattern)) {
      const auto wordings = [&](const LocaleEntry& entry) {
        return Words{worded(entry, {choice.name, 0}), worded(entry, {choice.name, 1}),
                     worded(entry, {choice.name, 21})};
      };
      if (choice.is_plural) {
        EXPECT_EQ(wordings(translated).size(), wordings(original).size()) << original.key << ": " << choice.name;
      }
    }
  }
}

TEST_P(Translation, HasItsOwnWordForEachPiece) {
  for (const auto& [original, translated] : pairs()) {
    for (const std::string& name : test::placeholders(original.pattern)) {
      if (!holds_piece(original, name)) {
        continue;
      }
      Words english_wordings;
      Words wordings;
      for (const std::string& piece : piece_codes()) {
        const std::string wording = worded(translated, {name, piece});
        EXPECT_THAT(wording, Not(testing::HasSubstr(piece))) << original.key;
        wordings.insert(wording);
        english_wordings.insert(worded(original, {name, piece}));
      }
      EXPECT_EQ(wordings.size(), english_wordings.size()) << original.key << ": " << name;
    }
  }
}

TEST_P(Translation, HasFiveDifferentPieceLetters) {
  const std::string letters = Catalogue(GetParam()).format({"notation.pieces"});
  const std::vector<std::string_view> each = base::words(letters);
  EXPECT_THAT(std::set(each.begin(), each.end()), testing::SizeIs(5));
}

std::vector<std::string> translated_languages() {
  std::vector<std::string> tags = languages();
  std::erase(tags, english);
  return tags;
}

INSTANTIATE_TEST_SUITE_P(Locales, Translation, testing::ValuesIn(translated_languages()), [](const auto& tested) {
  std::string name = tested.param;
  std::ranges::replace(name, '-', '_');
  return name;
});

}  // namespace
}  // namespace takeback::text
