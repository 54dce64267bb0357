#include "text/entries.hpp"

#include <tuple>

#include <nlohmann/json.hpp>
#include <unicode/messagepattern.h>

#include "text/language.hpp"

namespace takeback::test {
namespace {

std::string text_of_part(const icu::MessagePattern& pattern, int index) {
  std::string text;
  return pattern.getSubstring(pattern.getPart(index)).toUTF8String(text);
}

PatternChoice choice_at(const icu::MessagePattern& pattern, int start) {
  PatternChoice choice{.name = text_of_part(pattern, start + 1),
                       .is_plural = pattern.getPart(start).getArgType() == UMSGPAT_ARG_TYPE_PLURAL,
                       .cases = {}};
  // Steps over each case's own message, and so over the choices within it.
  for (int index = start + 1; index < pattern.getLimitPartIndex(start); index = pattern.getLimitPartIndex(index) + 1) {
    if (pattern.getPartType(index) == UMSGPAT_PART_TYPE_ARG_SELECTOR) {
      choice.cases.insert(text_of_part(pattern, index));
    }
  }
  choice.cases.erase("other");
  return choice;
}

std::vector<LocaleEntry> read_locale_entries() {
  using Event = nlohmann::json::parse_event_t;
  std::vector<LocaleEntry> entries;
  for (const base::EmbeddedFile& file : text::locale_files()) {
    std::ignore = nlohmann::json::parse(file.bytes, [&](int /*depth*/, Event event, const nlohmann::json& token) {
      if (event == Event::key) {
        entries.push_back({std::string(file.path), std::string(text::language_of(file)), token, ""});
      } else if (event == Event::value) {
        entries.back().pattern = token;
      }
      return true;
    });
  }
  return entries;
}

}  // namespace

const std::vector<LocaleEntry>& locale_entries() {
  static const std::vector<LocaleEntry> entries = read_locale_entries();
  return entries;
}

std::set<std::string> placeholders(const std::string& pattern) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::MessagePattern parsed(icu::UnicodeString::fromUTF8(pattern), nullptr, status);
  std::set<std::string> names;
  for (int index = 0; index < parsed.countParts(); ++index) {
    if (parsed.getPartType(index) == UMSGPAT_PART_TYPE_ARG_NAME) {
      names.insert(text_of_part(parsed, index));
    }
  }
  return names;
}

std::vector<PatternChoice> choices_in(const std::string& pattern) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::MessagePattern parsed(icu::UnicodeString::fromUTF8(pattern), nullptr, status);
  std::vector<PatternChoice> choices;
  for (int index = 0; index < parsed.countParts(); ++index) {
    const UMessagePatternArgType type = parsed.getPart(index).getArgType();
    if (parsed.getPartType(index) == UMSGPAT_PART_TYPE_ARG_START &&
        (type == UMSGPAT_ARG_TYPE_SELECT || type == UMSGPAT_ARG_TYPE_PLURAL)) {
      choices.push_back(choice_at(parsed, index));
    }
  }
  return choices;
}

}  // namespace takeback::test
