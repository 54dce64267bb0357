// Holds the files of locales/ and the keys written in src/ to each other.
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "support/paths.hpp"
#include "text/catalogue.hpp"
#include "text/entries.hpp"
#include "text/message_format.hpp"

namespace takeback::text {
namespace {

using test::locale_entries;
using test::LocaleEntry;
using test::placeholders;

std::string first_word(std::string_view key) { return std::string(key.substr(0, key.find('.'))); }

/// Lower-case words joined by dots, and not a file or host name.
bool looks_like_key(std::string_view text) {
  static const std::set<std::string_view> name_endings{"hpp", "json", "jsonl", "ndjson", "pgn", "csv", "toml", "db",
                                                       "log", "lock", "html",  "txt",    "zip", "com", "org"};
  const std::vector<std::string_view> parts = base::split(text, '.');
  return parts.size() > 1 && !parts.front().empty() && !parts.back().empty() && !name_endings.contains(parts.back()) &&
         text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") == std::string_view::npos;
}

/// The keys in C++ text: literals that open a braced list, as a Message's does, or start as some known key does.
std::vector<std::string> keys_in(std::string_view code, const std::set<std::string>& known_first_words) {
  std::vector<std::string> keys;
  const std::vector<std::string_view> pieces = base::split(code, '"');
  for (std::size_t index = 1; index + 1 < pieces.size(); ++index) {
    const std::string_view before = base::trim(pieces[index - 1]);
    const bool opens_message = before.ends_with("Message{") || before.ends_with(".key =") ||
                               (before.ends_with('{') && before.find("ErrorKind::") != std::string_view::npos);
    const bool is_prefix = before.ends_with("word(");  // Console::word adds an enumerator's name.
    if (looks_like_key(pieces[index]) && !is_prefix &&
        (opens_message || known_first_words.contains(first_word(pieces[index])))) {
      keys.emplace_back(pieces[index]);
    }
  }
  return keys;
}

TEST(Locales, EveryMessageCanBeFormatted) {
  for (const LocaleEntry& entry : locale_entries()) {
    std::vector<base::Param> params;
    for (const std::string& name : placeholders(entry.pattern)) {
      params.emplace_back(name, 2);
    }
    EXPECT_TRUE(format_pattern(entry.pattern, entry.language, params)) << entry.file << ": " << entry.key;
  }
}

TEST(Locales, NoApostropheHidesAPlaceholder) {
  for (const LocaleEntry& entry : locale_entries()) {
    // In ICU's syntax, '{file}' is the literal text {file}.
    std::string pattern = entry.pattern;
    std::erase(pattern, '\'');
    EXPECT_EQ(placeholders(entry.pattern), placeholders(pattern)) << entry.file << ": " << entry.key;
  }
}

TEST(Locales, KeysAreSortedAndStandOnce) {
  std::set<std::pair<std::string, std::string>> seen;
  LocaleEntry previous;
  for (const LocaleEntry& entry : locale_entries()) {
    EXPECT_TRUE(seen.emplace(entry.language, entry.key).second) << entry.file << " repeats " << entry.key;
    EXPECT_TRUE(entry.file != previous.file || previous.key < entry.key) << entry.file << ": sort " << entry.key;
    previous = entry;
  }
}

TEST(Locales, EveryKeyWrittenInTheSourcesExists) {
  std::set<std::string> known_first_words;
  std::set<std::string> groups;  // A table of the report names its rows by one.
  for (const LocaleEntry& entry : locale_entries()) {
    known_first_words.insert(first_word(entry.key));
    groups.insert(entry.key.substr(0, entry.key.rfind('.')));
  }
  const Catalogue catalogue;
  for (const auto& file : std::filesystem::recursive_directory_iterator(test::source_path("src"))) {
    if (file.path().extension() == ".cpp" || file.path().extension() == ".hpp") {
      for (const std::string& key : keys_in(test::read_file(file), known_first_words)) {
        const bool is_group = file.path().string().find("src/report/") != std::string::npos && groups.contains(key);
        EXPECT_TRUE(catalogue.contains(key) || is_group)
            << file.path() << " uses " << key << ", which is not in locales/en";
      }
    }
  }
}

TEST(Locales, TheScanTellsKeysFromOtherLiterals) {
  const std::string code = R"(
    throw Error(ErrorKind::usage, {"new.key", {{"name", "a.b"}}});
    return flag ? "sync.offline" : "sync.json";
    const Message message = base::Message{"other.key"};
    console.word("sync.state", state);
    const char quote = '"'; read("cpu.max"); use("sync.after_quote");)";
  EXPECT_THAT(keys_in(code, {"sync"}),
              testing::ElementsAre("new.key", "sync.offline", "other.key", "sync.after_quote"));
}

}  // namespace
}  // namespace takeback::text
