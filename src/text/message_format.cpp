#include "text/message_format.hpp"

#include <vector>

#include <unicode/messagepattern.h>
#include <unicode/msgfmt.h>

namespace takeback::text {
namespace {

icu::UnicodeString to_unicode(std::string_view text) { return icu::UnicodeString::fromUTF8(text); }

/// Whether the pattern gives the placeholder a type anywhere, as in `{count, plural, ...}`.
bool has_type(const icu::MessagePattern& pattern, const icu::UnicodeString& name) {
  for (int index = 0; index < pattern.countParts(); ++index) {
    const icu::MessagePattern::Part& part = pattern.getPart(index);
    const bool typed = part.getType() == UMSGPAT_PART_TYPE_ARG_START && part.getArgType() != UMSGPAT_ARG_TYPE_NONE &&
                       part.getArgType() != UMSGPAT_ARG_TYPE_SELECT;
    if (typed && pattern.partSubstringMatches(pattern.getPart(index + 1), name) != 0) {
      return true;
    }
  }
  return false;
}

icu::Formattable to_argument(const base::Param& param, const icu::MessagePattern& pattern) {
  if (const auto* whole = std::get_if<std::int64_t>(&param.value)) {
    return has_type(pattern, to_unicode(param.name)) ? icu::Formattable(*whole)
                                                     : icu::Formattable(to_unicode(std::to_string(*whole)));
  }
  if (const auto* fraction = std::get_if<double>(&param.value)) {
    return {*fraction};
  }
  return {to_unicode(std::get<std::string>(param.value))};
}

}  // namespace

std::optional<std::string> format_pattern(std::string_view pattern, std::string_view language,
                                          std::span<const base::Param> params) {
  // Each ICU call does nothing once the status is a failure, so it is read only at the end.
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString source = to_unicode(pattern);
  const icu::MessagePattern parsed(source, nullptr, status);
  const icu::MessageFormat formatter(source, icu::Locale::forLanguageTag(language, status), status);

  std::vector<icu::UnicodeString> names;
  std::vector<icu::Formattable> arguments;
  for (const base::Param& param : params) {
    names.push_back(to_unicode(param.name));
    arguments.push_back(to_argument(param, parsed));
  }
  icu::UnicodeString sentence;
  formatter.format(names.data(), arguments.data(), static_cast<int>(names.size()), sentence, status);
  if (U_FAILURE(status) != 0) {
    return std::nullopt;
  }
  std::string utf8;
  return sentence.toUTF8String(utf8);
}

}  // namespace takeback::text
