#pragma once

#include <set>
#include <string>
#include <vector>

namespace takeback::test {

/// One message of a file in locales/.
struct LocaleEntry {
  std::string file;  ///< Such as "de/cli.json".
  std::string language;
  std::string key;
  std::string pattern;
};

/// In the order of the files, repeated keys included.
const std::vector<LocaleEntry>& locale_entries();

/// The names of the parameters that a pattern uses.
std::set<std::string> placeholders(const std::string& pattern);

/// A `select` or a `plural` in a pattern.
struct PatternChoice {
  std::string name;
  bool is_plural = false;
  std::set<std::string> cases;  ///< Such as "white", "few" or "=0"; never "other".
};

/// Nested ones included.
std::vector<PatternChoice> choices_in(const std::string& pattern);

}  // namespace takeback::test
